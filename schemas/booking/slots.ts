import {Temporal} from 'temporal-polyfill'
import {dayIn, addDays} from '../rules/dates.ts'
import {parseTime} from '../rules/hours.ts'
import type {Availability, Slot} from './defaults.ts'
import {freeAt, NO_DIARIES, type Diaries} from './diaries.ts'
import type {Schedule} from './schedule.ts'

const HOUR = 3_600_000

const isOpen = (day: string, weekdays: number[], {closedDates}: Schedule) =>
  weekdays.includes(new Date(day).getUTCDay() || 7) && !closedDates.includes(day)

/** The slots of one day in the office, or none when it is closed. */
export function slotsOn(day: string, schedule: Schedule, diaries: Diaries, now: Date): Slot[] {
  if (!isOpen(day, schedule.days, schedule)) return []
  const earliest = now.getTime() + schedule.noticeHours * HOUR
  return schedule.times.flatMap((time) => {
    const wall = Temporal.PlainDateTime.from(day).add({minutes: parseTime(time)})
    const zoned = wall.toZonedDateTime(schedule.timeZone)
    // On the day that the clocks go forward, some times do not exist.
    if (zoned.hour !== wall.hour || zoned.minute !== wall.minute) return []
    const start = zoned.epochMilliseconds
    const taken =
      freeAt(start, schedule, diaries).length === 0 ||
      schedule.blocked.some((slot) => slot.date === day && slot.time === time)
    const state = start < earliest ? 'late' : taken ? 'taken' : 'free'
    return {time, startsAt: new Date(start).toISOString(), state}
  })
}

/** Whether staff have closed the day, or blocked the time, since it was booked. */
export function isClosedAt(startsAt: string, schedule: Schedule) {
  const day = dayIn(new Date(startsAt), schedule.timeZone)
  const slots = slotsOn(day, {...schedule, noticeHours: 0}, NO_DIARIES, new Date(0))
  const isBlocked = (slot: Slot) => slot.startsAt === startsAt && slot.state === 'taken'
  return !isOpen(day, schedule.days, schedule) || slots.some(isBlocked)
}

export function bookableDays({timeZone, horizonDays}: Schedule, now: Date) {
  const today = dayIn(now, timeZone)
  return {today, lastDay: addDays(today, horizonDays)}
}

export function availabilityOf(schedule: Schedule, diaries: Diaries, now: Date): Availability {
  const range = bookableDays(schedule, now)
  const days = Array.from({length: schedule.horizonDays + 1}, (_, offset) =>
    addDays(range.today, offset),
  )
    .map((day) => [day, slotsOn(day, schedule, diaries, now)] as const)
    .filter(([, slots]) => slots.length > 0)
  return {timeZone: schedule.timeZone, ...range, days: Object.fromEntries(days)}
}

/** The same time on the office's next open day. An enquiry on a closed day counts from the next. */
export function oneBusinessDayAfter(now: Date, schedule: Schedule): Date {
  const isBusinessDay = (time: Temporal.ZonedDateTime) =>
    isOpen(time.toPlainDate().toString(), schedule.officeDays, schedule)
  let time = Temporal.Instant.fromEpochMilliseconds(now.getTime()).toZonedDateTimeISO(
    schedule.timeZone,
  )
  for (let found = isBusinessDay(time) ? 1 : 0; found < 2; found += Number(isBusinessDay(time))) {
    time = time.add({days: 1})
  }
  return new Date(time.epochMilliseconds)
}
