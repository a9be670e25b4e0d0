import type {Booking} from '../inbox/documents.ts'
import type {Locale} from '../languages/locale.ts'
import {minutesIn} from './offer.ts'
import {lengthOf} from './schedule.ts'

/** What, where and with whom, as it was booked. The standard consultation has at most a host. */
export function particularsOf(
  booking: Booking,
  {language, words, say}: Locale,
  title = booking.title,
) {
  const {what, titleAndLength, where, host} = words.appointment
  const length = minutesIn(language, lengthOf(booking).minutes)
  return [
    {label: what, value: title && say(titleAndLength, {title, length})},
    {label: where, value: booking.place},
    {label: host, value: booking.hostName},
  ].flatMap(({label, value}) => (value ? {label, value} : []))
}
