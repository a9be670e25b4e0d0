import type {Schedule} from '../booking/schedule.ts'
import {announce, claim, release} from './booking-changes.ts'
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
  const thanks = booking || !lead.email ? [] : [enqueue('acknowledgement', lead._id, now)]
  return [
    ...followUp(lead._id, schedule, now, {hasHooks}),
    ...(booking && placed ? announce(booking, now, 'requested') : thanks),
  ]
}

/** Undoes `markSpam`, or admits a trapped form. A consultation gets its time if that is free. */
export function restoreFromSpam(
  lead: Lead,
  booking: Booking | null,
  slotIsFree: boolean,
  schedule: Schedule,
  now: Date,
  hasHooks = false,
): Mutation[] {
  const status = LEAD_STATUSES.find((each) => each === lead.statusBeforeSpam) ?? 'new'
  const placed = booking?.status === 'unplaced' && slotIsFree
  const place = (kept: Booking) => [
    update(kept, {status: isAgreed(kept) ? 'confirmed' : 'requested'}, ['statusBeforeSpam']),
    claim(kept),
  ]
  return [
    update(lead, {status}, ['spamReason', 'statusBeforeSpam']),
    ...(placed ? place(booking) : []),
    ...(lead.spamReason ? admit(lead, booking, placed, schedule, now, hasHooks) : []),
  ]
}
