import {formatDay} from '../rules/dates.ts'
import type {Schedule} from './schedule.ts'
import {bookableDays, slotsOn} from './slots.ts'

export interface SlotProblem {
  field: 'preferredDate' | 'preferredTime'
  message: string
  taken?: boolean
}

/** The instant of a wanted day and time, or why it cannot be had. */
export function pickSlot(
  wanted: {day: string; time: string},
  schedule: Schedule,
  claims: string[],
  now: Date,
): {startsAt: string} | SlotProblem {
  const {today, lastDay} = bookableDays(schedule, now)
  const field = 'preferredDate'
  if (wanted.day < today) return {field, message: 'That date has passed. Choose today or later.'}
  if (wanted.day > lastDay) return {field, message: `Choose a date up to ${formatDay(lastDay)}.`}
  const slots = slotsOn(wanted.day, schedule, claims, now)
  if (slots.length === 0) return {field, message: 'We are closed that day. Choose another.'}

  const slot = slots.find(({time}) => time === wanted.time)
  if (slot?.state === 'free') return {startsAt: slot.startsAt}
  // Without JavaScript, this is how a visitor learns what is free.
  const free = slots.filter(({state}) => state === 'free').map(({time}) => time)
  const advice =
    free.length > 0 ? `Still free that day: ${free.join(', ')}.` : 'Choose another day.'
  const taken = slot?.state === 'taken'
  const reason = taken ? 'That time is taken.' : 'That time can no longer be booked.'
  return {field: 'preferredTime', message: `${reason} ${advice}`, taken}
}
