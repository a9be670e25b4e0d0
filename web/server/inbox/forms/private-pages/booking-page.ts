import {pickerSetupOf} from '../../../../../schemas/booking/picker.ts'
import {SCHEDULE_QUERY, scheduleOf} from '../../../../../schemas/booking/schedule.ts'
import {slotsOn} from '../../../../../schemas/booking/slots.ts'
import {whenForVisitor} from '../../../../../schemas/booking/when.ts'
import type {FormValues} from '../../../../../schemas/forms/spec.ts'
import {end, move} from '../../../../../schemas/inbox/booking-changes.ts'
import {holdsSlot, type Booking} from '../../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../../../schemas/inbox/ids.ts'
import {LANGUAGE_FIELDS} from '../../../../../schemas/languages/languages.ts'
import type {Locale} from '../../../../../schemas/languages/locale.ts'
import {pathOf} from '../../../../../schemas/model/routing.ts'
import {isCalendarDay} from '../../../../../schemas/rules/dates.ts'
import {listAt, stringAt} from '../../../../../schemas/rules/records.ts'
import type {Scope} from '../../../content/resolve/scope.ts'
import {writtenIn} from '../../../content/resolve/versions.ts'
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

async function changeFor(
  booking: Booking,
  fields: FormValues,
  options: InboxOptions & {locale: Locale},
) {
  const {locale} = options
  const {
    refusals,
    fields: {noDate},
  } = locale.words
  const now = options.now()
  if (fields.intent === 'cancel' && booking.status === 'cancelled') return []
  if (!canChange(booking, now)) throw new Refusal(409, refusals.cannotChange)
  if (fields.intent === 'cancel') return end(booking, 'cancelled', now)

  if (!isCalendarDay(stringAt(fields, 'preferredDate') ?? '')) {
    throw new Refusal(400, noDate, {preferredDate: noDate})
  }
  const [claims, schedule] = await Promise.all([
    loadClaims(options, booking._id),
    loadSchedule(options),
  ])
  const isThereAlready = slotsOn(stringAt(fields, 'preferredDate') ?? '', schedule, [], now).some(
    ({time, startsAt}) => time === fields.preferredTime && startsAt === booking.startsAt,
  )
  if (isThereAlready) return []
  if (booking.sequence >= FORM_LIMITS.changesPerBooking) {
    throw new Refusal(429, refusals.manyMoves)
  }
  const visitorZone = readZone(fields)
  return [
    ...move(booking, requireSlot({values: fields, schedule, locale}, claims, now), now),
    ...(visitorZone ? [{patch: {id: booking._id, set: {visitorZone}}}] : []),
  ]
}

const FORM_PAGES_QUERY = `{
  "sentFrom": *[_id == $lead][0].source.page,
  "pages": *[_type == "page" && _id in path("*") && count(sections[
    coalesce(@->section[0], @)._type == "consultationForm" && hidden != true
  ]) > 0] | order(_createdAt asc, _id asc) {_type, kind, slug, ${LANGUAGE_FIELDS.join()}}
}`

/** The page where this was booked or, failing that, any that takes bookings, in their language if one is. */
async function whereToBook({lead}: Booking, {client}: InboxOptions, scope: Scope) {
  const found = await client.fetch<unknown>(FORM_PAGES_QUERY, {lead})
  const pages = listAt(found, 'pages')
  const theirs = pages.filter((page) => !writtenIn(page, scope))
  const paths = [...theirs, ...pages].flatMap((page) => pathOf(page, scope.routing) ?? [])
  return paths.find((path) => path === stringAt(found, 'sentFrom')) ?? paths[0]
}

/** Where a visitor sees, moves or cancels a consultation. */
export const bookingPage: PrivatePage<Booking> = {
  title: ({booking}) => booking.title,
  query: `*[_type == "booking" && ${IS_PRIVATE} && token == $secret][0]`,

  async route(booking, options, scope) {
    const schedule = await loadSchedule(options)
    const isOpen = canChange(booking, options.now())
    return {
      type: 'booking',
      status: booking.status,
      startsAt: booking.startsAt,
      when: whenForVisitor(booking, schedule.timeZone, scope.locale),
      canChange: isOpen,
      bookAgain: isOpen ? undefined : await whereToBook(booking, options, scope),
      picker: pickerSetupOf(schedule, scope.locale.language),
    }
  },

  changeFor,
}
