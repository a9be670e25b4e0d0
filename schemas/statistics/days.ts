// One private document holds each day's totals.
import {stringAt, valueAt} from '../rules/records.ts'
import {addTo, BREAKDOWNS, MEASURES, noCounts, Tally, type Counts} from './tally.ts'

export const DAY_TYPE = 'pagewright.statistics'
export const dayIdOf = (day: string) => `private.statistics.${day}`
export const DAYS = `_type == "${DAY_TYPE}" && _id in path("${dayIdOf('*')}")`

/** The rows are one string, since hosted Sanity limits a dataset's attributes and would index each. */
export function storedDay(day: string, tally: Tally) {
  const rows = BREAKDOWNS.flatMap((breakdown) =>
    tally.rows(breakdown).map((row) => [breakdown, row.name, ...MEASURES.map((each) => row[each])]),
  )
  return {day, totals: tally.totals, rows: JSON.stringify(rows)}
}

function countsOf(read: (measure: string, index: number) => unknown): Counts {
  const counts = noCounts()
  MEASURES.forEach((measure, index) => (counts[measure] = Number(read(measure, index)) || 0))
  return counts
}

function rowsIn(stored: unknown): unknown[][] {
  try {
    const rows: unknown = JSON.parse(stringAt(stored, 'rows') ?? '[]')
    return Array.isArray(rows) ? rows.filter((row) => Array.isArray(row)) : []
  } catch {
    return []
  }
}

export function readDay(stored: unknown) {
  const tally = new Tally()
  addTo(
    tally.totals,
    countsOf((measure) => valueAt(stored, 'totals', measure)),
  )
  for (const [kind, name, ...numbers] of rowsIn(stored)) {
    const breakdown = BREAKDOWNS.find((each) => each === kind)
    const counts = countsOf((_, index) => numbers[index])
    if (breakdown) tally.add(breakdown, String(name), counts)
  }
  return tally
}
