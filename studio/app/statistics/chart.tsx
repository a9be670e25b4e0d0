import {Card, Flex, Grid, Stack, Text} from '@sanity/ui'
import {useState} from 'react'
import {styled} from 'styled-components'
import {formatDay} from '../../../schemas/rules/dates.ts'
import {
  changeOf,
  formatCount,
  MEASURE_TITLES,
  type Report,
} from '../../../schemas/statistics/report.ts'
import {MEASURES, type Measure} from '../../../schemas/statistics/tally.ts'
import {Panel} from '../parts/layout.tsx'

const Plot = styled.svg`
  display: block;
  width: 100%;
  height: 11rem;
  border-block: 1px solid var(--card-border-color);

  rect {
    fill: var(--card-focus-ring-color);
  }

  rect[data-pointed='true'] {
    fill: var(--card-fg-color);
  }

  path {
    fill: none;
    stroke: var(--card-muted-fg-color);
    stroke-dasharray: 3 3;
    vector-effect: non-scaling-stroke;
  }
`

const Small = ({children}: {children: string}) => (
  <Text size={1} muted>
    {children}
  </Text>
)

function Bars({report: {days, before, from, to}, measure}: {report: Report; measure: Measure}) {
  const [pointed, setPointed] = useState<number>()
  const top = Math.max(1, ...[...days, ...before.days].map((each) => each[measure]))
  const earlier = before.days.map((each, x) => `${x} ${top - each[measure]}h1`).join('L')
  const best = days.reduce((a, b) => (b[measure] >= a[measure] ? b : a))
  const shown = days[pointed ?? -1]
  const figureOf = (each: typeof best) => `${formatCount(each[measure])} on ${formatDay(each.day)}`
  const title = `${MEASURE_TITLES[measure]} by day`
  const caption = shown ? figureOf(shown) : `Most: ${figureOf(best)}`
  return (
    <Panel label={title}>
      <Flex justify="space-between" gap={3} wrap="wrap">
        <Text as="h3" size={1} weight="semibold">
          {title}
        </Text>
        <Small>{best[measure] > 0 ? caption : 'None'}</Small>
      </Flex>
      <Plot
        aria-label={`${title}. The CSV has each day’s figures.`}
        viewBox={`0 0 ${days.length} ${top}`}
        preserveAspectRatio="none"
        onPointerMove={({clientX, currentTarget}) => {
          const {left, width} = currentTarget.getBoundingClientRect()
          setPointed(Math.floor(((clientX - left) / width) * days.length))
        }}
        onPointerLeave={() => setPointed(undefined)}
      >
        {days.map(({day, [measure]: height}, x) => (
          <rect
            key={day}
            x={x + 0.12}
            y={top - height}
            width={0.76}
            height={height}
            data-pointed={x === pointed}
          />
        ))}
        {before.totals[measure] > 0 && <path d={`M${earlier}`} />}
      </Plot>
      <Flex justify="space-between" gap={3}>
        <Small>{formatDay(from)}</Small>
        <Small>{formatDay(to)}</Small>
      </Flex>
    </Panel>
  )
}

/** The four totals, and the days of the one that is chosen. */
export function Chart({report}: {report: Report}) {
  const [chosen, setChosen] = useState<Measure>('views')
  const {from, to} = report.before
  return (
    <Stack gap={3}>
      <Grid gridTemplateColumns={[2, 2, 4]} gap={3}>
        {MEASURES.map((measure) => (
          <Card
            key={measure}
            as="button"
            aria-pressed={measure === chosen}
            tone={measure === chosen ? 'primary' : 'default'}
            __unstable_focusRing
            style={{border: '1px solid var(--card-border-color)'}}
            radius={3}
            padding={4}
            onClick={() => setChosen(measure)}
          >
            <Stack gap={4}>
              <Small>{MEASURE_TITLES[measure]}</Small>
              <Text size={4} weight="semibold">
                {formatCount(report.totals[measure])}
              </Text>
              <Small>{changeOf(report, measure)}</Small>
            </Stack>
          </Card>
        ))}
      </Grid>
      {report.days.length > 1 && <Bars report={report} measure={chosen} />}
      <Small>
        {`Changes${report.days.length > 1 ? ' and the dashed line' : ''} compare with ${formatDay(from)}${from === to ? '' : ` to ${formatDay(to)}`}. A booking is also a lead.`}
      </Small>
    </Stack>
  )
}
