import type {SanityClient} from '@sanity/client'
import {InvalidArgumentError, Option, type Command} from 'commander'
import {dayIn, isCalendarDay, officeZoneOf} from '../../../schemas/rules/dates.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {valueAt} from '../../../schemas/rules/records.ts'
import {
  changeOf,
  formatCount,
  lastDays,
  MEASURE_TITLES,
  periodProblem,
  REPORT_QUERY,
  reportOf,
  reportParams,
  TABLES,
} from '../../../schemas/statistics/report.ts'
import {wantsStatistics} from '../../../schemas/statistics/setting.ts'
import {BREAKDOWNS, MEASURES} from '../../../schemas/statistics/tally.ts'
import {withDataset, type Connect} from './connection.ts'

const MOST_ROWS = 10
const COLUMN = 10

interface StatsOptions {
  days: number
  from?: string
  to?: string
  json?: boolean
}

function readDays(text: string) {
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text)
  throw new InvalidArgumentError('Give a whole number, such as 7.')
}

function readDay(text: string) {
  if (isCalendarDay(text)) return text
  throw new InvalidArgumentError('Write a day like 2027-01-31.')
}

async function load(client: SanityClient, {days, from, to}: StatsOptions) {
  const settings = await client.getDocument(SINGLETON_IDS.siteSettings)
  const timeZone = officeZoneOf(valueAt(settings, 'timeZone'))
  const last = to ?? dayIn(new Date(), timeZone)
  const period = from ? {from, to: last} : lastDays(days, last)
  const problem = periodProblem(period)
  if (problem) throw new Error(problem)
  const stored = await client.fetch<unknown[]>(REPORT_QUERY, reportParams(period))
  return {isOn: wantsStatistics(settings), timeZone, ...reportOf(stored, period)}
}

/** Numbers first, so that names of any length and script leave them in line. */
const line = (cells: string[], name: string) =>
  console.log(`${cells.map((cell) => cell.padStart(COLUMN)).join('')}  ${name}`)

function print(report: Awaited<ReturnType<typeof load>>) {
  console.log(`${report.from} to ${report.to}, in ${report.timeZone}`)
  if (!report.isOn) console.log('Counting is switched off in Site settings.')
  for (const measure of MEASURES)
    line(
      [formatCount(report.totals[measure])],
      `${MEASURE_TITLES[measure].padEnd(COLUMN)}${changeOf(report, measure)}`,
    )
  for (const breakdown of BREAKDOWNS) {
    const [rows, {title, measures}] = [report[breakdown], TABLES[breakdown]]
    if (rows.length === 0) continue
    console.log()
    line(
      measures.map((measure) => MEASURE_TITLES[measure]),
      title,
    )
    for (const row of rows.slice(0, MOST_ROWS))
      line(
        measures.map((measure) => formatCount(row[measure])),
        row.name,
      )
    if (rows.length > MOST_ROWS) line([], `and ${rows.length - MOST_ROWS} more (--json lists them)`)
  }
}

export function addStatsCommand(program: Command, connect: Connect) {
  program
    .command('stats')
    .description('print views, visits, leads and bookings, against the period before')
    .addOption(
      new Option('--days <number>', 'how many days, the last one included')
        .argParser(readDays)
        .default(30)
        .conflicts('from'),
    )
    .option('--from <day>', 'the first day, such as 2027-01-01', readDay)
    .option('--to <day>', 'the last day (default: today)', readDay)
    .option('--json', 'print every figure as JSON')
    .action(async (options: StatsOptions) => {
      const report = await withDataset(connect, (client) => load(client, options))
      if (options.json) console.log(JSON.stringify(report, null, 2))
      else print(report)
    })
}
