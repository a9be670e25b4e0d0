import {Flex, Grid} from '@sanity/ui'
import {useMemo} from 'react'
import {languageName} from '../../../schemas/languages/names.ts'
import {dayIn} from '../../../schemas/rules/dates.ts'
import {DAYS} from '../../../schemas/statistics/days.ts'
import {
  MEASURE_TITLES,
  periodProblem,
  REPORT_QUERY,
  reportOf,
  reportParams,
  TABLES,
  type Period,
  type Report,
} from '../../../schemas/statistics/report.ts'
import {DIRECT, OTHER, type Breakdown} from '../../../schemas/statistics/tally.ts'
import {useLiveQuery, useTimeZone} from '../data/use-live-query.ts'
import {ExportButton} from '../parts/export-button.tsx'
import {Buttons, Caution, Loading, Sheet, Typed} from '../parts/layout.tsx'
import {useNow} from '../parts/use-now.ts'
import {Chart} from './chart.tsx'
import {statisticsCsv} from './csv.ts'
import {LeadPages} from './lead-pages.tsx'
import {NotFound} from './not-found.tsx'
import {PeriodPicker, usePeriod} from './period-picker.tsx'
import {Ranking} from './ranking.tsx'

const RANKED = ['pages', 'sources', 'campaigns', 'forms', 'devices', 'languages'] as const

function Ranked({report, by}: {report: Report; by: Breakdown}) {
  const {title, name: heading, measures} = TABLES[by]
  const nameOf = (name: string) =>
    by === 'languages' && name !== OTHER ? languageName(name) : name
  const rows = report[by].map((row) => ({
    name: row.name === DIRECT ? 'Direct, or not known' : nameOf(row.name),
    cells: measures.map((measure) => row[measure]),
  }))
  if (by === 'languages' && rows.length < 2) return null
  const titles = [heading, ...measures.map((measure) => MEASURE_TITLES[measure])]
  return <Ranking {...{title, titles, rows}} />
}

function Figures({from, to}: Period) {
  const stored = useLiveQuery<unknown[]>(REPORT_QUERY, DAYS, reportParams({from, to}))
  const report = useMemo(() => stored && reportOf(stored, {from, to}), [stored, from, to])
  if (!report) return <Loading />
  return (
    <>
      <Chart report={report} />
      <Buttons>
        <ExportButton name="statistics" csv={() => Promise.resolve(statisticsCsv(report))} />
      </Buttons>
      <LeadPages report={report} />
      <Grid gridTemplateColumns={[1, 1, 1, 2]} gap={4}>
        {RANKED.map((by) => (
          <Ranked key={by} {...{report, by}} />
        ))}
      </Grid>
      <NotFound rows={report.notFound} />
    </>
  )
}

function InZone({timeZone}: {timeZone: string}) {
  const choice = usePeriod(dayIn(useNow(), timeZone))
  const {from, to} = choice.period
  const problem = periodProblem(choice.period)
  const tools = (
    <Buttons>
      <PeriodPicker {...choice} />
    </Buttons>
  )
  return (
    <Flex height="fill">
      <Sheet title="Statistics" width={3} tools={tools}>
        {problem ? <Caution>{problem}</Caution> : <Figures key={from + to} {...{from, to}} />}
        <Typed size={1} muted>
          Days are those of {timeZone.replaceAll('_', ' ')}. Staff are not counted, so try it in a
          private window. Nor are bots, or people whose browser asks not to be tracked.
        </Typed>
      </Sheet>
    </Flex>
  )
}

export function Dashboard() {
  const timeZone = useTimeZone()
  return timeZone ? <InZone timeZone={timeZone} /> : <Loading />
}
