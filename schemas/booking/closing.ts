import type {ValidationContext} from '@sanity/types'
import {API} from '../rules/api.ts'
import {formatMoment} from '../rules/dates.ts'
import {publishedIdOf} from '../rules/ids.ts'
import {DIARIES_QUERY, diariesOf, diariesParams} from './diaries.ts'
import {SCHEDULE_QUERY, scheduleOf} from './schedule.ts'
import {isClosedAt} from './slots.ts'

const NAMED = 3

/** A validation of one field of the hours, which names the bookings that it closes over. */
export const bookedUnder =
  (field: string) =>
  async (value: unknown, {getClient, document}: ValidationContext) => {
    if (!Array.isArray(value) || value.length === 0) return true
    const now = new Date()
    const {stored, held} = await getClient(API).fetch<{stored: unknown; held: unknown}>(
      `{"stored": ${SCHEDULE_QUERY}, "held": ${DIARIES_QUERY}}`,
      diariesParams(now),
    )
    const kind = document?._type === 'appointment' ? publishedIdOf(document._id) : undefined
    const isForAll = !kind && field === 'closedDates'
    const claims = diariesOf(held, now)
      .claims.filter(
        ({to, appointment}) => to > now.getTime() && (isForAll || appointment === kind),
      )
      .map(({from}) => new Date(from).toISOString())
    const everyDay = {
      ...scheduleOf(stored, kind),
      days: [1, 2, 3, 4, 5, 6, 7],
      closedDates: [],
      blocked: [],
    }
    const own = scheduleOf({booking: {[field]: value}})
    const schedule = {
      ...everyDay,
      closedDates: own.closedDates,
      blocked: own.blocked,
      ...(field === 'days' && {days: own.days}),
    }
    const booked = claims.filter((startsAt) => isClosedAt(startsAt, schedule)).toSorted()
    if (booked.length === 0) return true
    const named = booked.slice(0, NAMED).map((each) => formatMoment(each, schedule.timeZone))
    const more = booked.length > NAMED ? `; and ${booked.length - NAMED} more` : ''
    return `Already booked: ${named.join('; ')}${more}. Move or cancel them in the Inbox's Agenda.`
  }
