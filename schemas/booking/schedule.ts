import type {Booking} from '../inbox/documents.ts'
import {IS_PRIVATE} from '../inbox/ids.ts'
import {officeZoneOf} from '../rules/dates.ts'
import {formatTime, parseTime, WEEKDAYS} from '../rules/hours.ts'
import {SINGLETON_IDS} from '../rules/ids.ts'
import {listAt, stringAt, valueAt} from '../rules/records.ts'
import {
  BOOKING_DEFAULTS,
  CONSULTATION_MINUTES,
  LONGEST_BUFFER,
  LONGEST_HORIZON_DAYS,
  LONGEST_MINUTES,
} from './defaults.ts'

export const SCHEDULE_QUERY = `{
  "site": *[_id == "${SINGLETON_IDS.siteSettings}"][0] {timeZone, hours},
  "booking": *[_id == "${SINGLETON_IDS.bookingSettings}"][0],
  "kinds": *[_type == "appointment" && _id in path("*") && !defined(translationOf)] {
    _id, minutes, buffer, times, days, closedDates, blockedSlots, noticeHours, horizonDays, autoConfirm, hosts
  },
  "hosts": *[_type == "host" && ${IS_PRIVATE}] {_id, name}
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

/** The length and buffer of a kind, a booking or a claim. One that states none is a consultation. */
export const lengthOf = (stored: unknown) => ({
  minutes: Math.min(
    numberOr(valueAt(stored, 'minutes'), 0) || CONSULTATION_MINUTES,
    LONGEST_MINUTES,
  ),
  buffer: Math.min(numberOr(valueAt(stored, 'buffer'), 0), LONGEST_BUFFER),
})

/** Those of `ids` who have not been deleted. */
const hostsIn = (stored: unknown, ids: (string | undefined)[]) =>
  [...new Set(ids)].flatMap((id) => {
    const host = listAt(stored, 'hosts').find((each) => valueAt(each, '_id') === id)
    return id && host ? {id, name: stringAt(host, 'name')} : []
  })

const datesIn = (hours: unknown) =>
  listAt(hours, 'closedDates').flatMap((date) => stringAt(date) ?? [])

/**
 * When a kind of appointment can be booked or, with none, the standard consultation. It is read from
 * the result of SCHEDULE_QUERY, whatever is missing in it.
 */
export function scheduleOf(stored: unknown, appointment?: string) {
  const standard = valueAt(stored, 'booking')
  const kind = listAt(stored, 'kinds').find((each) => valueAt(each, '_id') === appointment)
  const booking = kind ?? standard
  const officeDays = filledOr(dayNumbers(listAt(stored, 'site', 'hours', 'days')), [1, 2, 3, 4, 5])
  const horizon = numberOr(valueAt(booking, 'horizonDays'), BOOKING_DEFAULTS.horizonDays)
  return {
    timeZone: officeZoneOf(valueAt(stored, 'site', 'timeZone')),
    officeDays,
    appointment,
    /** False for a kind that is not published. Its bookings can still be moved by staff, in the standard hours. */
    isOffered: !appointment || Boolean(kind),
    ...lengthOf(kind),
    hosts: hostsIn(
      stored,
      listAt(booking, 'hosts').map((each) => stringAt(each, '_ref')),
    ),
    days: filledOr(dayNumbers(listAt(booking, 'days')), officeDays),
    times: filledOr(timesIn(listAt(booking, 'times')), BOOKING_DEFAULTS.times),
    closedDates: [...datesIn(standard), ...datesIn(kind)],
    blocked: listAt(booking, 'blockedSlots').map((slot) => ({
      date: stringAt(slot, 'date'),
      time: timesIn([valueAt(slot, 'time')])[0],
    })),
    noticeHours: numberOr(valueAt(booking, 'noticeHours'), BOOKING_DEFAULTS.noticeHours),
    horizonDays: Math.min(Math.trunc(horizon), LONGEST_HORIZON_DAYS),
    autoConfirm: valueAt(booking, 'autoConfirm') === true,
  }
}

/** For moving a booking, which keeps its length and its host. With no host, it gets one of its kind's. */
export function scheduleFor(booking: Booking, stored: unknown): Schedule {
  const schedule = scheduleOf(stored, booking.appointment)
  const others = schedule.isOffered ? schedule.hosts : []
  return {
    ...schedule,
    ...lengthOf(booking),
    hosts: filledOr(hostsIn(stored, [booking.host]), others),
  }
}
