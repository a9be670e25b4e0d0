import {SINGLETON_IDS} from '../rules/ids.ts'
import {IS_PRIVATE} from './ids.ts'

export const MOST_MONTHS = 240

export const RETENTION_QUERY = `*[_id == "${SINGLETON_IDS.inboxSettings}"][0] {
  "months": eraseAfterMonths, "changedAt": _updatedAt
}`

/** As `isExpected` has it. */
const EXPECTED = `*[_type == "booking" && ${IS_PRIVATE}
  && status in ["requested", "confirmed", "unplaced"] && startsAt > $now].lead`

/** The leads that go once they are old enough. It takes `$now`. */
export const ERASABLE = `_type == "lead" && ${IS_PRIVATE} && defined(dateTime(receivedAt)) && !(_id in ${EXPECTED})`

/** It takes `expiryParams`. */
export const EXPIRED = `${ERASABLE} && dateTime(receivedAt) < dateTime($before)`

/** Undefined unless `months` is a setting that may be acted on. */
export function expiryParams(months: unknown, now: Date) {
  if (typeof months !== 'number' || !Number.isInteger(months)) return undefined
  if (months < 1 || months > MOST_MONTHS) return undefined
  const before = new Date(now)
  before.setUTCMonth(before.getUTCMonth() - months)
  // A month that is too short ends at its last day.
  if (before.getUTCDate() !== now.getUTCDate()) before.setUTCDate(0)
  return {now: now.toISOString(), before: before.toISOString()}
}
