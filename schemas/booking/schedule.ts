import {officeZoneOf} from '../rules/dates.ts'
import {formatTime, parseTime, WEEKDAYS} from '../rules/hours.ts'
import {SINGLETON_IDS} from '../rules/ids.ts'
import {listAt, stringAt, valueAt} from '../rules/records.ts'
import {BOOKING_DEFAULTS, LONGEST_HORIZON_DAYS} from './defaults.ts'

export const SCHEDULE_QUERY = `{
  "site": *[_id == "${SINGLETON_IDS.siteSettings}"][0] {timeZone, hours},
  "booking": *[_id == "${SINGLETON_IDS.bookingSettings}"][0]
}`

export type Schedule = ReturnType<typeof scheduleOf>

/** ISO day numbers: Monday is 1. */
const dayNumbers = (names: unknown[]) =>
  WEEKDAYS.flatMap((day, index) => (names.includes(day) ? index + 1 : []))

const timesIn = (times: unknown[]) =>
  [...new Set(times.flatMap((time) => parseTime(stringAt(time) ?? '') ?? []))]
    .toSorted((a, b) => a - b)
    .map((minutes) => formatTime(minutes))

const filledOr = <Item>(list: Item[], fallback: Item[]) => (list.length > 0 ? list : fallback)

const numberOr = (value: unknown, fallback: number) =>
  typeof value === 'number' && value >= 0 ? value : fallback

/** When consultations can be booked, from the result of SCHEDULE_QUERY, whatever is missing in it. */
export function scheduleOf(stored: unknown) {
  const booking = valueAt(stored, 'booking')
  const officeDays = filledOr(dayNumbers(listAt(stored, 'site', 'hours', 'days')), [1, 2, 3, 4, 5])
  const horizon = numberOr(valueAt(booking, 'horizonDays'), BOOKING_DEFAULTS.horizonDays)
  return {
    timeZone: officeZoneOf(valueAt(stored, 'site', 'timeZone')),
    officeDays,
    days: filledOr(dayNumbers(listAt(booking, 'days')), officeDays),
    times: filledOr(timesIn(listAt(booking, 'times')), BOOKING_DEFAULTS.times),
    closedDates: listAt(booking, 'closedDates').flatMap((date) => stringAt(date) ?? []),
    blocked: listAt(booking, 'blockedSlots').map((slot) => ({
      date: stringAt(slot, 'date'),
      time: timesIn([valueAt(slot, 'time')])[0],
    })),
    noticeHours: numberOr(valueAt(booking, 'noticeHours'), BOOKING_DEFAULTS.noticeHours),
    horizonDays: Math.min(Math.trunc(horizon), LONGEST_HORIZON_DAYS),
    autoConfirm: valueAt(booking, 'autoConfirm') === true,
  }
}
