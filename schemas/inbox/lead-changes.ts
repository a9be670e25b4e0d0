import type {Schedule} from '../booking/schedule.ts'
import {oneBusinessDayAfter} from '../booking/slots.ts'
import {announce, claim, release} from './booking-changes.ts'
import {holdsSlot, type Booking, type Lead} from './documents.ts'
import {IS_PRIVATE} from './ids.ts'
import {enqueue, update, type Mutation} from './mutations.ts'

const HOUR = 3_600_000

type Entry = NonNullable<Lead['thread']>[number] & {_key: string}

/** What follows from any lead that is not spam. A request's reminder comes before its time does. */
export function followUp(
  leadId: string,
  schedule: Schedule,
  now: Date,
  startsAt?: string,
): Mutation[] {
  const lastChance = startsAt
    ? Math.max(now.getTime() + HOUR, Date.parse(startsAt) - 2 * HOUR)
    : Infinity
  const nudgeAt = new Date(Math.min(oneBusinessDayAfter(now, schedule).getTime(), lastChance))
  return [
    enqueue('staffLead', leadId, now),
    enqueue('staffNudge', leadId, nudgeAt),
    enqueue('backend', leadId, now),
    enqueue('webhook', leadId, now),
  ]
}

export const setStatus = (lead: Lead, status: Lead['status']): Mutation[] => [
  {patch: {id: lead._id, set: {status}}},
]

/** Answering a new lead makes it replied. Won and lost stay as they are. */
export const markAnswered = (lead: Lead) =>
  lead.status === 'new' ? setStatus(lead, 'replied') : []

export function addToThread(lead: Lead, entry: Entry): Mutation[] {
  const insert = {after: 'thread[-1]', items: [{_type: 'entry', ...entry}]}
  const added = {patch: {id: lead._id, setIfMissing: {thread: []}, insert}}
  if (entry.kind === 'note') return [added]
  return [
    added,
    ...markAnswered(lead),
    enqueue('reply', lead._id, new Date(entry.at), {entry: entry._key}),
  ]
}

/** Frees the slot and tells nobody. */
export function markSpam(lead: Lead, booking: Booking | null): Mutation[] {
  const unplace = (held: Booking) => [
    update(held, {status: 'unplaced', sequence: held.sequence + 1}),
    ...release(held),
  ]
  return [...setStatus(lead, 'spam'), ...(booking && holdsSlot(booking) ? unplace(booking) : [])]
}

/** Sends what was held back. A consultation gets its time again if that is still free. */
export function restoreFromSpam(
  lead: Lead,
  booking: Booking | null,
  slotIsFree: boolean,
  schedule: Schedule,
  now: Date,
): Mutation[] {
  const restored = [
    update(lead, {status: 'new'}, ['spamReason']),
    ...followUp(lead._id, schedule, now),
  ]
  if (!booking) return [...restored, enqueue('acknowledgement', lead._id, now)]
  if (booking.status !== 'unplaced' || !slotIsFree) return restored
  const after = {...booking, sequence: booking.sequence + 1}
  return [
    ...restored,
    update(booking, {status: 'requested', sequence: after.sequence}),
    claim(after),
    ...announce(after, now, 'requested'),
  ]
}

const THEIRS = `*[_type in ["lead", "subscriber"] && ${IS_PRIVATE} && lower(email) == lower($email)]._id`

/** Everything that is kept about the person with the address `$email`. */
export const PERSON_QUERY = `{"own": ${THEIRS}} {
  own,
  "bookings": *[_type == "booking" && ${IS_PRIVATE} && lead in ^.own],
  "jobs": *[_type == "job" && ${IS_PRIVATE} && about in ^.own]._id
}`

export interface Person {
  own: string[]
  bookings: Booking[]
  jobs: string[]
}

/** `purge` removes history too, and makes the embedded store wipe the bytes from its files. */
export const erase = ({own, bookings, jobs}: Person): Mutation[] => [
  ...bookings.flatMap((booking) => [update(booking, {status: 'cancelled'}), ...release(booking)]),
  ...[...own, ...bookings.map(({_id}) => _id), ...jobs].map((id) => ({delete: {id, purge: true}})),
]
