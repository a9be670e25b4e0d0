import {MEASURE_TITLES, TABLES, type Report} from '../../../schemas/statistics/report.ts'
import {BREAKDOWNS, MEASURES, type Measure, type Row} from '../../../schemas/statistics/tally.ts'
import {toCsv, type Cell} from '../parts/to-csv.ts'

type Line = Row & {table: string; measures: readonly Measure[]}

/** Every table of a period in one sheet. A cell is empty where its table has no such measure. */
export function statisticsCsv(report: Report) {
  const lines: Line[] = [
    {table: 'Total', name: `${report.from} to ${report.to}`, ...report.totals, measures: MEASURES},
    ...report.days.map((each) => ({table: 'Days', name: each.day, ...each, measures: MEASURES})),
    ...BREAKDOWNS.flatMap((breakdown) => {
      const {title: table, measures} = TABLES[breakdown]
      return report[breakdown].map((row) => ({table, ...row, measures}))
    }),
  ]
  const figures = MEASURES.map((measure): [string, Cell<Line>] => [
    MEASURE_TITLES[measure],
    (line) => (line.measures.includes(measure) ? String(line[measure]) : ''),
  ])
  return toCsv(lines, [['Table', ({table}) => table], ['Name', ({name}) => name], ...figures])
}
