import {isDeepStrictEqual} from 'node:util'
import {MINUTE} from '../../../schemas/booking/defaults.ts'
import {erase} from '../../../schemas/calendars/changes.ts'
import {busyIdOf, feedIdOf, HOLD_HOURS} from '../../../schemas/calendars/documents.ts'
import {update, type Mutation} from '../../../schemas/inbox/mutations.ts'
import {instantOf} from '../../../schemas/rules/dates.ts'
import type {Reading} from './reading/busy-times.ts'
import type {Stored, Survey} from './survey.ts'

/** A copy that nobody looks after runs out soon. One that is looked after is written once an hour. */
const GOOD_FOR_MS = 90 * MINUTE
const NEAR_END_MS = 30 * MINUTE
/** A deleted host may be brought back, and an import may bring the host last. */
const ABANDONED_FOR_MS = 7 * 24 * 60 * MINUTE

const iso = (ms: number) => new Date(ms).toISOString()

/** What a reading changes in a host's copy, which is mostly nothing. */
export function afterReading(copy: Stored, reading: Reading, now: Date): Mutation[] {
  if ('problem' in reading) {
    if (copy.problem === reading.problem) return []
    const heldUntil = instantOf(copy.readAt) + HOLD_HOURS * 60 * MINUTE
    return [update(copy, {...reading, goodUntil: iso(heldUntil || 0)})]
  }
  const lasts = instantOf(copy.goodUntil) - now.getTime() > NEAR_END_MS
  if (lasts && !copy.problem && isDeepStrictEqual(copy.busy, reading.busy)) return []
  const times = {readAt: now.toISOString(), goodUntil: iso(now.getTime() + GOOD_FOR_MS)}
  return [update(copy, {...reading, ...times}, ['problem'])]
}

/** By revision, or it might take what an administrator has just set. */
const eraseAsRead = (stored: Stored) => [update(stored, {done: true}), erase(stored._id)]

/** Removes the copies that have no calendar or no host, and in time a deleted host's secrets. */
export function tidying({calendars, copies}: Survey, now: Date): Mutation[] {
  const wanted = new Set(calendars.flatMap(({host, hasHost}) => (hasHost ? busyIdOf(host) : [])))
  return [
    ...copies.filter(({_id}) => !wanted.has(_id)).flatMap(eraseAsRead),
    ...calendars.flatMap((calendar) => {
      const since = instantOf(calendar.abandonedAt)
      if (calendar.hasHost) return since ? update(calendar, {}, ['abandonedAt']) : []
      if (!since) return update(calendar, {abandonedAt: now.toISOString()})
      if (now.getTime() - since < ABANDONED_FOR_MS) return []
      return [...eraseAsRead(calendar), erase(feedIdOf(calendar.host))]
    }),
  ]
}
