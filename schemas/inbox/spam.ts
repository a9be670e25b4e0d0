import type {Seat} from '../booking/diaries.ts'
import type {Schedule} from '../booking/schedule.ts'
import {announce, release, reseat} from './booking-changes.ts'
import {holdsSlot, isAgreed, LEAD_STATUSES, type Booking, type Lead} from './documents.ts'
import {followUp} from './lead-changes.ts'
import {enqueue, update, type Mutation} from './mutations.ts'

/** Frees the slot and tells nobody. Mail waits, and all else is kept for `restoreFromSpam`. */
export function markSpam(lead: Lead, booking: Booking | null): Mutation[] {
  const unplace = (held: Booking) => [
    update(held, {status: 'unplaced', statusBeforeSpam: held.status}),
    ...release(held),
  ]
  return [
    update(lead, {status: 'spam', statusBeforeSpam: lead.status}),
    ...(booking && holdsSlot(booking) ? unplace(booking) : []),
  ]
}

/** Sends what the trap held back. */
function admit(
  lead: Lead,
  booking: Booking | null,
  placed: boolean,
  schedule: Schedule,
  now: Date,
  hasHooks: boolean,
) {
  const thanks =
    booking || !lead.email || lead.unacknowledged ? [] : [enqueue('acknowledgement', lead._id, now)]
  return [
    ...followUp(lead, schedule, now, {hasHooks}),
    ...(booking && placed ? announce(booking, now, 'requested') : thanks),
  ]
}

/** Undoes `markSpam`, or admits a trapped form. A booking gets its time if a seat was found then. */
export function restoreFromSpam(
  lead: Lead,
  booking: Booking | null,
  seat: Seat | undefined,
  schedule: Schedule,
  now: Date,
  hasHooks = false,
): Mutation[] {
  const status = LEAD_STATUSES.find((each) => each === lead.statusBeforeSpam) ?? 'new'
  const given = lead.spamReason && lead.download && {'download.givenAt': now.toISOString()}
  const placing =
    booking?.status === 'unplaced' && seat
      ? reseat(booking, seat, {status: isAgreed(booking) ? 'confirmed' : 'requested'})
      : []
  return [
    update(lead, {status, ...given}, ['spamReason', 'statusBeforeSpam']),
    ...placing,
    ...(lead.spamReason ? admit(lead, booking, placing.length > 0, schedule, now, hasHooks) : []),
  ]
}
