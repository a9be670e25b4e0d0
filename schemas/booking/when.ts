import type {Locale} from '../languages/locale.ts'
import {formatMoment, isTimeZone, zoneNameOf} from '../rules/dates.ts'

interface Timed {
  startsAt: string
  visitorZone?: string
}

const clockIn = (instant: string, timeZone: string) =>
  new Date(instant).toLocaleString('en-US', {timeZone})

/** `Thursday, March 18, 2027 at 2:00 PM EDT (Eastern Time)`. */
export const momentIn = (instant: string, timeZone: string, language: string) =>
  `${formatMoment(instant, timeZone, language)} (${zoneNameOf(timeZone, language)})`

/** A consultation's start where the visitor is. Nothing if their clock agrees with the office's. */
export function visitorsMoment(
  {startsAt, visitorZone}: Timed,
  officeZone: string,
  language = 'en',
) {
  if (!visitorZone || !isTimeZone(visitorZone)) return undefined
  const agrees = clockIn(startsAt, visitorZone) === clockIn(startsAt, officeZone)
  return agrees ? undefined : momentIn(startsAt, visitorZone, language)
}

/** As the visitor is told: the office's time, and their own. */
export function whenForVisitor(booking: Timed, officeZone: string, {language, words, say}: Locale) {
  const office = momentIn(booking.startsAt, officeZone, language)
  const own = visitorsMoment(booking, officeZone, language)
  return own ? say(words.booking.bothTimes, {office, own}) : office
}
