import {IN_ENGLISH, type Locale} from '../languages/locale.ts'
import {formatDay} from '../rules/dates.ts'
import {timeIn} from '../rules/hours.ts'
import {seatAt, type Diaries, type Seat} from './diaries.ts'
import type {Schedule} from './schedule.ts'
import {bookableDays, slotsOn} from './slots.ts'

export interface SlotProblem {
  field: 'preferredDate' | 'preferredTime'
  message: string
  taken?: boolean
}

/** The seat at a wanted day and time, or why it cannot be had. */
export function pickSlot(
  wanted: {day: string; time: string},
  schedule: Schedule,
  diaries: Diaries,
  now: Date,
  {language, words: {refusals}, say}: Locale = IN_ENGLISH,
): Seat | SlotProblem {
  const {today, lastDay} = bookableDays(schedule, now)
  const field = 'preferredDate'
  if (wanted.day < today) return {field, message: refusals.datePassed}
  if (wanted.day > lastDay)
    return {field, message: say(refusals.dateTooFar, {day: formatDay(lastDay, language)})}
  const slots = slotsOn(wanted.day, schedule, diaries, now)
  if (slots.length === 0) return {field, message: refusals.closed}

  const slot = slots.find(({time}) => time === wanted.time)
  const seat = slot?.state === 'free' && seatAt(slot.startsAt, schedule, diaries)
  if (seat) return seat
  // Without JavaScript, this is how a visitor learns what is free.
  const free = slots.filter(({state}) => state === 'free').map(({time}) => timeIn(language, time))
  const advice =
    free.length > 0 ? say(refusals.stillFree, {times: free.join(', ')}) : refusals.anotherDay
  const taken = slot?.state === 'taken'
  const reason = taken ? refusals.taken : refusals.tooLate
  return {field: 'preferredTime', message: `${reason} ${advice}`, taken}
}
