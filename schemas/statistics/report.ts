import {addDays, daysBetween, isCalendarDay} from '../rules/dates.ts'
import {stringAt} from '../rules/records.ts'
import {DAYS, readDay} from './days.ts'
import {addTo, MEASURES, noCounts, Tally, type Breakdown, type Measure} from './tally.ts'

/** Calendar days in the office's zone, both included. */
export interface Period {
  from: string
  to: string
}

const LONGEST_PERIOD = 731

export const MEASURE_TITLES: Record<Measure, string> = {
  views: 'Views',
  visits: 'Visits',
  leads: 'Leads',
  bookings: 'Bookings',
}

/** What each breakdown is called, and which of the measures it has. */
export const TABLES: Record<
  Breakdown,
  {title: string; name: string; measures: readonly Measure[]}
> = {
  pages: {title: 'Pages', name: 'Page', measures: MEASURES},
  landingPages: {title: 'First pages', name: 'Page', measures: ['visits', 'leads', 'bookings']},
  sources: {title: 'Sources', name: 'Source', measures: MEASURES},
  campaigns: {title: 'Campaigns', name: 'Campaign', measures: MEASURES},
  forms: {title: 'Forms', name: 'Form', measures: ['leads', 'bookings']},
  languages: {title: 'Languages', name: 'Language', measures: MEASURES},
  devices: {title: 'Devices', name: 'Size', measures: ['views', 'visits']},
  notFound: {title: 'Not found', name: 'Address', measures: ['views']},
}

export const lastDays = (count: number, to: string): Period => ({from: addDays(to, 1 - count), to})

const lengthOf = ({from, to}: Period) => daysBetween(from, to) + 1

export function periodProblem(period: Period) {
  const unreadable = [period.from, period.to].find((day) => !isCalendarDay(day))
  if (unreadable !== undefined)
    return unreadable ? `${unreadable} is not a day. Write it like 2027-01-31.` : 'Give both days.'
  if (lengthOf(period) < 1) return 'The period ends before it starts.'
  return lengthOf(period) > LONGEST_PERIOD ? 'A period can be two years at most.' : undefined
}

const periodBefore = (period: Period) => lastDays(lengthOf(period), addDays(period.from, -1))

export const REPORT_QUERY = `*[${DAYS} && day >= $since && day <= $to] {day, totals, day >= $from => {rows}}`

export const reportParams = (period: Period) => ({...period, since: periodBefore(period).from})

/** `stored` is what `REPORT_QUERY` gave. */
export function reportOf(stored: unknown[], period: Period) {
  const byDay = new Map(stored.map((each) => [stringAt(each, 'day'), readDay(each)]))
  const daysOf = (span: Period) =>
    Array.from({length: lengthOf(span)}, (_, offset) => addDays(span.from, offset))
  const countsOn = (day: string) => ({day, ...(byDay.get(day)?.totals ?? noCounts())})
  const sum = daysOf(period).reduce(
    (all, day) => all.merge(byDay.get(day) ?? new Tally()),
    new Tally(),
  )
  const before = periodBefore(period)
  const daysBefore = daysOf(before).map(countsOn)
  return {
    ...period,
    totals: sum.totals,
    days: daysOf(period).map(countsOn),
    before: {...before, totals: daysBefore.reduce(addTo, noCounts()), days: daysBefore},
    pages: sum.rows('pages'),
    landingPages: sum.rows('landingPages'),
    sources: sum.rows('sources'),
    campaigns: sum.rows('campaigns'),
    forms: sum.rows('forms'),
    languages: sum.rows('languages'),
    devices: sum.rows('devices'),
    notFound: sum.rows('notFound'),
  }
}

export type Report = ReturnType<typeof reportOf>

export const formatCount = (count: number) => count.toLocaleString('en-US')

/** `+12% from 250`. */
export function changeOf({totals, before}: Report, measure: Measure) {
  const [now, was] = [totals[measure], before.totals[measure]]
  if (now === was) return 'No change'
  if (was === 0) return 'Up from 0'
  const share = Math.abs(now - was) / was
  const percent = share.toLocaleString('en-US', {
    style: 'percent',
    maximumFractionDigits: share < 0.01 ? 1 : 0,
  })
  return `${now > was ? '+' : '−'}${percent} from ${formatCount(was)}`
}
