import {holdsSlot, isAgreed, type Booking} from './documents.ts'
import {claimIdOf} from './ids.ts'
import {enqueue, update, type Mutation, type Task} from './mutations.ts'

const DAY = 24 * 3_600_000

type Placed = Pick<Booking, '_id' | 'lead' | 'startsAt' | 'sequence'>

/** `create` fails if the slot is held, and takes the whole transaction with it. */
export const claim = ({_id, startsAt}: Placed): Mutation => ({
  create: {_id: claimIdOf(startsAt), _type: 'slotClaim', booking: _id, startsAt},
})

/** Only beside an `update` of the same booking, which proves that the claim is still its own. */
export const release = (booking: Booking): Mutation[] =>
  holdsSlot(booking) ? [{delete: {id: claimIdOf(booking.startsAt)}}] : []

export const announce = ({lead, sequence}: Placed, now: Date, ...tasks: Task[]) =>
  tasks.map((task) => enqueue(task, lead, now, {sequence}))

export function remind(booking: Placed, now: Date): Mutation[] {
  const dayBefore = new Date(Date.parse(booking.startsAt) - DAY)
  return dayBefore > now ? announce(booking, dayBefore, 'reminder') : []
}

const next = (booking: Booking) => ({...booking, sequence: booking.sequence + 1})

/** Also for a confirmed booking whose meeting link has changed: the invites are sent again. */
export function confirm(booking: Booking, meetingLink: string | undefined, now: Date): Mutation[] {
  const after = next(booking)
  const set = {
    status: 'confirmed',
    invited: true,
    sequence: after.sequence,
    ...(meetingLink && {meetingLink}),
  }
  return [
    update(booking, set, meetingLink ? [] : ['meetingLink']),
    ...(holdsSlot(booking) ? [] : [claim(after)]),
    ...announce(after, now, 'confirmed', 'staffConfirmed'),
    ...remind(after, now),
  ]
}

/** Swaps the claims. A confirmed booking stays confirmed; any other awaits confirmation. */
export function move(booking: Booking, startsAt: string, now: Date): Mutation[] {
  const after = {...next(booking), startsAt}
  const confirmed = isAgreed(booking)
  const status = confirmed ? 'confirmed' : 'requested'
  return [
    update(booking, {startsAt, sequence: after.sequence, status}, ['statusBeforeSpam']),
    ...release(booking),
    claim(after),
    ...announce(after, now, confirmed ? 'moved' : 'requestMoved', 'staffMoved'),
    ...(confirmed ? remind(after, now) : []),
  ]
}

export function end(booking: Booking, status: 'declined' | 'cancelled', now: Date): Mutation[] {
  const after = next(booking)
  return [
    update(booking, {status, sequence: after.sequence}),
    ...release(booking),
    ...announce(after, now, status),
    ...(status === 'cancelled' ? announce(after, now, 'staffCancelled') : []),
  ]
}
