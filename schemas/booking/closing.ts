import type {ValidationContext} from '@sanity/types'
import {API} from '../rules/api.ts'
import {formatMoment} from '../rules/dates.ts'
import {SCHEDULE_QUERY, scheduleOf} from './schedule.ts'
import {CLAIMS_QUERY, claimsParams, isClosedAt} from './slots.ts'

const NAMED = 3

/** A validation of one field of Booking, which names the consultations that it closes over. */
export const bookedUnder =
  (field: string) =>
  async (value: unknown, {getClient}: ValidationContext) => {
    if (!Array.isArray(value) || value.length === 0) return true
    const {stored, claims} = await getClient(API).fetch<{
      stored: object
      claims: string[]
    }>(`{"stored": ${SCHEDULE_QUERY}, "claims": ${CLAIMS_QUERY}}`, claimsParams(new Date()))
    const everyDay = {
      ...scheduleOf(stored),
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
