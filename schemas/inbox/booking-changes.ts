import type {Seat} from '../booking/diaries.ts'
import type {UnknownRecord} from '../rules/records.ts'
import {holdsSlot, isAgreed, type Booking} from './documents.ts'
import {claimIdOf} from './ids.ts'
import {enqueue, update, type Mutation, type Task} from './mutations.ts'

const DAY = 24 * 3_600_000

type Placed = Pick<Booking, '_id' | 'lead' | 'startsAt' | 'sequence'>

type Claiming = Pick<Booking, '_id' | 'appointment' | 'minutes' | 'buffer'>

/** It fails if the seat's diary has gained a claim meanwhile, and takes the whole transaction with it. */
export function claim({_id, appointment, minutes, buffer}: Claiming, seat: Seat): Mutation[] {
  const {startsAt, host, guard} = seat
  const held = {booking: _id, startsAt, appointment, minutes, buffer, host}
  return [guard, {create: {_id: claimIdOf(seat), _type: 'slotClaim', ...held}}]
}

/** Puts a booking in a seat, in place of any that it holds. */
export function reseat(booking: Booking, seat: Seat, set: UnknownRecord): Mutation[] {
  const {startsAt, host, hostName} = seat
  const isSame = host === booking.host
  return [
    update(booking, {...set, startsAt, ...(!isSame && {host, hostName})}, [
      'statusBeforeSpam',
      ...(host ? [] : ['host', 'hostName']),
    ]),
    ...release(booking),
    ...claim(booking, seat),
  ]
}

/** Only beside an `update` of the same booking, which proves that the claim is still its own. */
export const release = (booking: Booking): Mutation[] =>
  holdsSlot(booking) ? [{delete: {id: claimIdOf(booking)}}] : []

export const announce = ({lead, sequence}: Placed, now: Date, ...tasks: Task[]) =>
  tasks.map((task) => enqueue(task, lead, now, {sequence}))

export function remind(booking: Placed, now: Date): Mutation[] {
  const dayBefore = new Date(Date.parse(booking.startsAt) - DAY)
  return dayBefore > now ? announce(booking, dayBefore, 'reminder') : []
}

const next = (booking: Booking) => ({...booking, sequence: booking.sequence + 1})

/** Also for a confirmed booking whose meeting link has changed: the invites are sent again. */
export function confirm(booking: Booking, meetingLink: string | undefined, now: Date): Mutation[] {
  if (!holdsSlot(booking)) throw new Error('It holds no time. Give it a new one first.')
  const after = next(booking)
  const set = {
    status: 'confirmed',
    invited: true,
    sequence: after.sequence,
    ...(meetingLink && {meetingLink}),
  }
  return [
    update(booking, set, meetingLink ? [] : ['meetingLink']),
    ...announce(after, now, 'confirmed', 'staffConfirmed'),
    ...remind(after, now),
  ]
}

/** Swaps the claims. A confirmed booking stays confirmed; any other awaits confirmation. */
export function move(booking: Booking, seat: Seat, now: Date): Mutation[] {
  const after = {...next(booking), startsAt: seat.startsAt}
  const confirmed = isAgreed(booking)
  const status = confirmed ? 'confirmed' : 'requested'
  return [
    ...reseat(booking, seat, {sequence: after.sequence, status}),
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
