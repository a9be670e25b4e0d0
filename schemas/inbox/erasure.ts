import {release} from './booking-changes.ts'
import {isExpected, type Booking} from './documents.ts'
import {IS_PRIVATE} from './ids.ts'
import {enqueue, update, type Mutation} from './mutations.ts'

const THEIRS = `*[_type in ["lead", "subscriber"] && ${IS_PRIVATE} && lower(email) == lower($email)]._id`

/** A query for the leads and subscribers whose ids `own` selects, and all that hangs on them. */
export const keptWith = (own: string, email = 'null') => `{"own": ${own}} {
  own,
  "email": ${email},
  "bookings": *[_type == "booking" && ${IS_PRIVATE} && lead in ^.own] | order(startsAt),
  "jobs": *[_type == "job" && ${IS_PRIVATE} && about in ^.own]._id
}`

/** Everything that is kept about the person with the address `$email`. */
export const PERSON_QUERY = keptWith(THEIRS, '$email')

/** The same for the lead `$id` alone, when no address says whose it is. */
export const ONE_LEAD_QUERY = keptWith(`*[_type == "lead" && ${IS_PRIVATE} && _id == $id]._id`)

export interface Person {
  email: string | null
  own: string[]
  bookings: Booking[]
  jobs: string[]
}

/** Takes a meeting out of the visitor's calendar and the team's. */
function withdraw(booking: Booking, email: string | null, now: Date): Mutation[] {
  if (!booking.invited || !isExpected(booking, now)) return []
  const {lead, startsAt, visitorZone, language, title, minutes, host} = booking
  const sequence = booking.sequence + 1
  return [
    ...(email
      ? [
          enqueue('cancelled', lead, now, {
            sequence,
            withdrawal: {startsAt, title, minutes, email, visitorZone, language},
          }),
        ]
      : []),
    enqueue('staffCancelled', lead, now, {sequence, withdrawal: {startsAt, title, minutes, host}}),
  ]
}

/** `purge` removes history too, and makes the embedded store wipe the bytes from its files. */
export const erase = ({email, own, bookings, jobs}: Person, now: Date): Mutation[] => [
  ...bookings.flatMap((booking) => [update(booking, {status: 'cancelled'}), ...release(booking)]),
  ...[...own, ...bookings.map(({_id}) => _id), ...jobs].map((id) => ({delete: {id, purge: true}})),
  ...bookings.flatMap((booking) => withdraw(booking, email, now)),
]
