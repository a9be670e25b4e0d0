import {isCalendarDay} from '../../../schemas/rules/dates.ts'
import type {UnknownRecord} from '../../../schemas/rules/records.ts'

const WITH_ZONE =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)$/i

const STANDARD_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/

export const isStandardTime = (value: unknown) =>
  typeof value === 'string' && STANDARD_TIME.test(value) && !Number.isNaN(Date.parse(value))

/** Respells, in place, the instants that databases and scripts write in ways that GROQ cannot read. */
export function standardiseDates(document: UnknownRecord) {
  const own = document._type === 'post' ? ['publishedAt'] : []
  for (const field of ['_createdAt', '_updatedAt', ...own]) {
    const value = document[field]
    if (typeof value !== 'string' || STANDARD_TIME.test(value)) continue
    const [, day, time, hours = '+00', minutes = '00'] = WITH_ZONE.exec(value.trim()) ?? []
    // An impossible day stays as it is, to be reported.
    const instant =
      day && isCalendarDay(day) ? Date.parse(`${day}T${time}${hours}:${minutes}`) : NaN
    if (!Number.isNaN(instant)) document[field] = new Date(instant).toISOString()
  }
}
