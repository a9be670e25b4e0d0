import {formatMoment, isTimeZone, zoneNameOf} from '../rules/dates.ts'

interface Timed {
  startsAt: string
  visitorZone?: string
}

const clockIn = (instant: string, timeZone: string) =>
  new Date(instant).toLocaleString('en-US', {timeZone})

/** `Thursday, March 18, 2027 at 2:00 PM EDT (Eastern Time)`. */
export const momentIn = (instant: string, timeZone: string) =>
  `${formatMoment(instant, timeZone)} (${zoneNameOf(timeZone)})`

/** A consultation's start where the visitor is. Nothing if their clock agrees with the office's. */
export function visitorsMoment({startsAt, visitorZone}: Timed, officeZone: string) {
  if (!visitorZone || !isTimeZone(visitorZone)) return undefined
  const agrees = clockIn(startsAt, visitorZone) === clockIn(startsAt, officeZone)
  return agrees ? undefined : momentIn(startsAt, visitorZone)
}

/** As the visitor is told: the office's time, and their own. */
export function whenForVisitor(booking: Timed, officeZone: string) {
  const own = visitorsMoment(booking, officeZone)
  return momentIn(booking.startsAt, officeZone) + (own ? `, which for you is ${own}` : '')
}
