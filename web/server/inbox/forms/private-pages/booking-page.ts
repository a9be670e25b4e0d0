import {SCHEDULE_QUERY, scheduleOf} from '../../../../../schemas/booking/schedule.ts'
import {isCalendarDay} from '../../../../../schemas/forms/rules.ts'
import {end, move} from '../../../../../schemas/inbox/booking-changes.ts'
import {holdsSlot, type Booking} from '../../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../../../schemas/inbox/ids.ts'
import {formatMoment, zoneNameOf} from '../../../../../schemas/rules/dates.ts'
import {commit, loadClaims, type InboxOptions} from '../../records/inbox.ts'
import {requireSlot} from '../accepted.ts'
import {FORM_LIMITS} from '../limits.ts'
import {Refusal} from '../refusal.ts'
import type {PrivatePage} from './private-page.ts'

const loadSchedule = ({client}: InboxOptions) =>
  client.fetch<unknown>(SCHEDULE_QUERY).then(scheduleOf)

const canChange = (booking: Booking, now: Date) =>
  holdsSlot(booking) && Date.parse(booking.startsAt) > now.getTime()

async function changeFor(booking: Booking, fields: Record<string, string>, options: InboxOptions) {
  const now = options.now()
  if (fields.intent === 'cancel' && booking.status === 'cancelled') return []
  if (!canChange(booking, now))
    throw new Refusal(409, 'This consultation can no longer be changed.')
  if (fields.intent === 'cancel') return end(booking, 'cancelled', now)

  if (booking.sequence >= FORM_LIMITS.changesPerBooking) {
    throw new Refusal(
      429,
      'This consultation has been moved many times. Please write to us instead.',
    )
  }
  if (!isCalendarDay(fields.preferredDate ?? '')) {
    throw new Refusal(400, 'Choose a date.', {preferredDate: 'Choose a date.'})
  }
  const claims = await loadClaims(options, booking._id)
  const startsAt = requireSlot(fields, await loadSchedule(options), claims, now)
  if (startsAt === booking.startsAt) throw new Refusal(400, 'It is at that time already.')
  return move(booking, startsAt, now)
}

/** Where a visitor sees, moves or cancels a consultation. */
export const bookingPage: PrivatePage<Booking> = {
  title: 'Your consultation',
  query: `*[_type == "booking" && ${IS_PRIVATE} && token == $secret][0]`,

  async route(booking, options) {
    const {timeZone, times} = await loadSchedule(options)
    return {
      type: 'booking',
      status: booking.status,
      when: formatMoment(booking.startsAt, timeZone),
      canChange: canChange(booking, options.now()),
      times,
      zoneName: zoneNameOf(timeZone),
    }
  },

  async act(booking, fields, options) {
    const mutations = await changeFor(booking, fields, options)
    if (mutations.length === 0 || (await commit(options.client, mutations))) return
    throw new Refusal(
      409,
      'That time was just taken, or the booking has changed. Please try again.',
    )
  },
}
