import {SCHEDULE_QUERY, scheduleOf} from '../../../../../schemas/booking/schedule.ts'
import {slotsOn} from '../../../../../schemas/booking/slots.ts'
import {whenForVisitor} from '../../../../../schemas/booking/when.ts'
import {end, move} from '../../../../../schemas/inbox/booking-changes.ts'
import {holdsSlot, type Booking} from '../../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../../../schemas/inbox/ids.ts'
import {homePathOf} from '../../../../../schemas/model/routing.ts'
import {isCalendarDay, zoneNameOf} from '../../../../../schemas/rules/dates.ts'
import {listAt, stringAt} from '../../../../../schemas/rules/records.ts'
import {loadClaims, type InboxOptions} from '../../records/inbox.ts'
import {requireSlot} from '../accepted.ts'
import {FORM_LIMITS} from '../limits.ts'
import {readZone} from '../read-input.ts'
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

  if (!isCalendarDay(fields.preferredDate ?? '')) {
    throw new Refusal(400, 'Choose a date.', {preferredDate: 'Choose a date.'})
  }
  const [claims, schedule] = await Promise.all([
    loadClaims(options, booking._id),
    loadSchedule(options),
  ])
  const isThereAlready = slotsOn(fields.preferredDate ?? '', schedule, [], now).some(
    ({time, startsAt}) => time === fields.preferredTime && startsAt === booking.startsAt,
  )
  if (isThereAlready) return []
  if (booking.sequence >= FORM_LIMITS.changesPerBooking) {
    throw new Refusal(
      429,
      'This consultation has been moved many times. Please write to us instead.',
    )
  }
  const visitorZone = readZone(fields)
  return [
    ...move(booking, requireSlot(fields, schedule, claims, now), now),
    ...(visitorZone ? [{patch: {id: booking._id, set: {visitorZone}}}] : []),
  ]
}

const FORM_PAGES_QUERY = `{
  "sentFrom": *[_id == $lead][0].source.page,
  "pages": *[_type == "page" && _id in path("*") && count(sections[
    coalesce(@->section[0], @)._type == "consultationForm" && hidden != true
  ]) > 0] | order(_createdAt asc, _id asc) {_type, kind, slug}
}`

/** The page where this was booked or, failing that, any that takes bookings. */
async function whereToBook({lead}: Booking, {client, model}: InboxOptions) {
  const found = await client.fetch<unknown>(FORM_PAGES_QUERY, {lead})
  const paths = listAt(found, 'pages').flatMap((page) => homePathOf(page, model) ?? [])
  return paths.find((path) => path === stringAt(found, 'sentFrom')) ?? paths[0]
}

/** Where a visitor sees, moves or cancels a consultation. */
export const bookingPage: PrivatePage<Booking> = {
  title: 'Your consultation',
  query: `*[_type == "booking" && ${IS_PRIVATE} && token == $secret][0]`,

  async route(booking, options) {
    const {timeZone, times} = await loadSchedule(options)
    const isOpen = canChange(booking, options.now())
    return {
      type: 'booking',
      status: booking.status,
      startsAt: booking.startsAt,
      when: whenForVisitor(booking, timeZone),
      canChange: isOpen,
      bookAgain: isOpen ? undefined : await whereToBook(booking, options),
      times,
      zoneName: zoneNameOf(timeZone),
    }
  },

  changeFor,
}
