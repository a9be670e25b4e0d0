/** `bookings` are those of the leads that booked a time. */
export const MEASURES = ['views', 'visits', 'leads', 'bookings'] as const
export type Measure = (typeof MEASURES)[number]
export type Counts = Record<Measure, number>

/** What is counted by, and how many names of each one day keeps. */
const KEPT_A_DAY = {
  pages: 500,
  landingPages: 500,
  sources: 200,
  campaigns: 100,
  forms: 100,
  languages: 50,
  devices: 5,
  notFound: 200,
}
export type Breakdown = keyof typeof KEPT_A_DAY
const isBreakdown = (name: string): name is Breakdown => Object.hasOwn(KEPT_A_DAY, name)
export const BREAKDOWNS = Object.keys(KEPT_A_DAY).filter(isBreakdown)

export const OTHER = '(other)'
export const DIRECT = '(direct)'

export type Row = {name: string} & Counts

export const noCounts = (): Counts => ({views: 0, visits: 0, leads: 0, bookings: 0})

export function addTo(sum: Counts, counts: Partial<Counts>) {
  for (const measure of MEASURES) sum[measure] += counts[measure] ?? 0
  return sum
}

const byWeight = (a: Row, b: Row) =>
  Number(a.name === OTHER) - Number(b.name === OTHER) ||
  b.views + b.leads - (a.views + a.leads) ||
  b.visits - a.visits ||
  (a.name < b.name ? -1 : 1)

/** Totals, and nothing of any one visitor. */
export class Tally {
  readonly totals = noCounts()
  readonly #named = new Map<Breakdown, Map<string, Counts>>()
  readonly #room: number

  /** A name that comes when a breakdown has `room` of them already goes under "other". */
  constructor(room = Infinity) {
    this.#room = room
  }

  add(breakdown: Breakdown, wanted: string, counts: Partial<Counts>) {
    const named = this.#named.get(breakdown) ?? new Map<string, Counts>()
    const name = named.has(wanted) || named.size < this.#room ? wanted : OTHER
    named.set(name, addTo(named.get(name) ?? noCounts(), counts))
    this.#named.set(breakdown, named)
  }

  merge(other: Tally) {
    addTo(this.totals, other.totals)
    for (const breakdown of BREAKDOWNS)
      for (const row of other.rows(breakdown)) this.add(breakdown, row.name, row)
    return this
  }

  /** The greatest first, and "other" last. */
  rows(breakdown: Breakdown): Row[] {
    const named = [...(this.#named.get(breakdown) ?? [])]
    return named.map(([name, counts]) => ({name, ...counts})).toSorted(byWeight)
  }

  /** The same, cut to what a day keeps. What brought a lead is the last to go under "other". */
  bounded() {
    const kept = new Tally()
    addTo(kept.totals, this.totals)
    for (const breakdown of BREAKDOWNS)
      this.rows(breakdown)
        .toSorted((a, b) => b.leads - a.leads)
        .forEach((row, place) =>
          kept.add(breakdown, place < KEPT_A_DAY[breakdown] ? row.name : OTHER, row),
        )
    return kept
  }
}
