import {Button, Text} from '@sanity/ui'
import {useState} from 'react'
import {Figures, type FiguresProps} from '../parts/figures.tsx'
import {Buttons, Panel} from '../parts/layout.tsx'

const AT_FIRST = 8
const AT_A_TIME = 50

interface RankingProps extends FiguresProps {
  title: string
  note?: string
  /** Said in place of the table. Without it, an empty ranking is left out. */
  empty?: string
}

export function Ranking({title, note, empty, titles, rows}: RankingProps) {
  const [shown, setShown] = useState(AT_FIRST)
  if (rows.length === 0 && !empty) return null
  const remark = rows.length > 0 ? note : empty
  return (
    <Panel label={title}>
      <Text as="h3" size={1} weight="semibold">
        {title}
      </Text>
      {remark && (
        <Text size={1} muted>
          {remark}
        </Text>
      )}
      {rows.length > 0 && <Figures titles={titles} rows={rows.slice(0, shown)} />}
      {rows.length > shown && (
        <Buttons>
          <Button
            text={`Show more of ${rows.length}`}
            mode="ghost"
            onClick={() => setShown(shown + AT_A_TIME)}
          />
        </Buttons>
      )}
    </Panel>
  )
}
