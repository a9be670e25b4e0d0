import {NO_DIARIES, type Seat} from '../../../../../schemas/booking/diaries.ts'
import {announce, claim, remind} from '../../../../../schemas/inbox/booking-changes.ts'
import {holdsSlot, type Booking} from '../../../../../schemas/inbox/documents.ts'
import {bookingIdOf} from '../../../../../schemas/inbox/ids.ts'
import type {Mutation} from '../../../../../schemas/inbox/mutations.ts'
import {newToken} from '../../../base/keys.ts'
import {loadDiaries, type InboxOptions} from '../../records/inbox.ts'
import {isAtPreferred, requireSlot, type Accepted} from '../accepted.ts'

function bookingFor(lead: string, seat: Seat, accepted: Accepted, now: Date): Mutation[] {
  const {form, schedule, spamReason, visitorZone, language} = accepted
  const {appointment, minutes, buffer, autoConfirm} = schedule
  const status = spamReason ? 'unplaced' : autoConfirm ? 'confirmed' : 'requested'
  const booking = {
    _id: bookingIdOf(lead),
    _type: 'booking',
    lead,
    status,
    startsAt: seat.startsAt,
    appointment,
    minutes,
    buffer,
    title: form.appointment?.title,
    place: form.appointment?.place,
    sequence: 0,
    token: newToken(),
    visitorZone,
    language,
    invited: status === 'confirmed',
  }
  // It gets a host if it is ever restored.
  if (spamReason) return [{create: booking}]
  const mail = autoConfirm
    ? [...announce(booking, now, 'confirmed', 'staffConfirmed'), ...remind(booking, now)]
    : announce(booking, now, 'requested')
  return [
    {create: {...booking, host: seat.host, hostName: seat.hostName}},
    ...claim(booking, seat),
    ...mail,
  ]
}

/** Reads the diaries. What it returns is given the bookings that the same request has made before. */
export async function readyToPlace(form: Accepted, options: InboxOptions) {
  const now = options.now()
  const diaries = form.spamReason ? NO_DIARIES : await loadDiaries(options)
  return (twins: Booking[]) => {
    if (
      twins.some((twin) => holdsSlot(twin) && isAtPreferred(twin, form.values, form.schedule, now))
    )
      return 'repeat'
    const seat = requireSlot(form, diaries, now)
    return {
      startsAt: seat.startsAt,
      mutationsFor: (lead: string) => bookingFor(lead, seat, form, now),
    }
  }
}
