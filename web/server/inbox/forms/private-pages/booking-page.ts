import {particularsOf} from '../../../../../schemas/booking/particulars.ts'
import {pickerSetupOf} from '../../../../../schemas/booking/picker.ts'
import {SCHEDULE_QUERY, scheduleFor} from '../../../../../schemas/booking/schedule.ts'
import {whenForVisitor} from '../../../../../schemas/booking/when.ts'
import type {FormValues} from '../../../../../schemas/forms/spec.ts'
import {end, move} from '../../../../../schemas/inbox/booking-changes.ts'
import {holdsSlot, type Booking} from '../../../../../schemas/inbox/documents.ts'
import {bookingSlotsPath, IS_PRIVATE} from '../../../../../schemas/inbox/ids.ts'
import {LANGUAGE_FIELDS} from '../../../../../schemas/languages/languages.ts'
import type {Locale} from '../../../../../schemas/languages/locale.ts'
import {pathOf} from '../../../../../schemas/model/routing.ts'
import {isCalendarDay} from '../../../../../schemas/rules/dates.ts'
import {listAt, stringAt} from '../../../../../schemas/rules/records.ts'
import type {Scope} from '../../../content/resolve/scope.ts'
import {writtenIn} from '../../../content/resolve/versions.ts'
import {loadDiaries, type InboxOptions} from '../../records/inbox.ts'
import {isAtPreferred, requireSlot} from '../accepted.ts'
import {FORM_LIMITS} from '../limits.ts'
import {readZone} from '../read-input.ts'
import {Refusal} from '../refusal.ts'
import type {PrivatePage} from './private-page.ts'

const loadSchedule = async (booking: Booking, {client}: InboxOptions) =>
  scheduleFor(booking, await client.fetch<unknown>(SCHEDULE_QUERY))

const canChange = (booking: Booking, now: Date) =>
  holdsSlot(booking) && Date.parse(booking.startsAt) > now.getTime()

async function changeFor(
  booking: Booking,
  fields: FormValues,
  options: InboxOptions & {locale: Locale},
) {
  const {locale} = options
  const {noDate} = locale.words.fields
  const refusals = locale.words[booking.appointment ? 'appointment' : 'refusals']
  const now = options.now()
  if (fields.intent === 'cancel' && booking.status === 'cancelled') return []
  if (!canChange(booking, now)) throw new Refusal(409, refusals.cannotChange)
  if (fields.intent === 'cancel') return end(booking, 'cancelled', now)

  if (!isCalendarDay(stringAt(fields, 'preferredDate') ?? '')) {
    throw new Refusal(400, noDate, {preferredDate: noDate})
  }
  const schedule = await loadSchedule(booking, options)
  if (!schedule.isOffered) throw new Refusal(409, locale.words.appointment.cannotMove)
  if (isAtPreferred(booking, fields, schedule, now)) return []
  if (booking.sequence >= FORM_LIMITS.changesPerBooking) {
    throw new Refusal(429, refusals.manyMoves)
  }
  if (schedule.hosts.length > 0) await options.refreshBusy?.(schedule.hosts.map(({id}) => id))
  const diaries = await loadDiaries(options, booking)
  const visitorZone = readZone(fields)
  return [
    ...move(booking, requireSlot({values: fields, schedule, locale}, diaries, now), now),
    ...(visitorZone ? [{patch: {id: booking._id, set: {visitorZone}}}] : []),
  ]
}

const FORM_PAGES_QUERY = `{
  "sentFrom": *[_id == $lead][0].source.page,
  "pages": *[_type == "page" && _id in path("*") && count(sections[
    coalesce(@->section[0], @)._type == "consultationForm" && hidden != true
    && coalesce(coalesce(@->section[0], @).appointment->translationOf, coalesce(@->section[0], @).appointment._ref, "") == $appointment
  ]) > 0] | order(_createdAt asc, _id asc) {_type, kind, slug, ${LANGUAGE_FIELDS.join()}}
}`

/** The page where this was booked or, failing that, any that takes its kind, in their language if one is. */
async function whereToBook(
  {lead, appointment = ''}: Booking,
  {client}: InboxOptions,
  scope: Scope,
) {
  const found = await client.fetch<unknown>(FORM_PAGES_QUERY, {lead, appointment})
  const pages = listAt(found, 'pages')
  const theirs = pages.filter((page) => !writtenIn(page, scope))
  const paths = [...theirs, ...pages].flatMap((page) => pathOf(page, scope.routing) ?? [])
  return paths.find((path) => path === stringAt(found, 'sentFrom')) ?? paths[0]
}

/** Where a visitor sees, moves or cancels a booking. */
export const bookingPage: PrivatePage<Booking> = {
  title: (words, booking) => words[booking?.appointment ? 'appointment' : 'booking'].title,
  query: `*[_type == "booking" && ${IS_PRIVATE} && token == $secret][0]`,

  async route(booking, options, scope) {
    const schedule = await loadSchedule(booking, options)
    const isOpen = canChange(booking, options.now())
    return {
      type: 'booking',
      status: booking.status,
      startsAt: booking.startsAt,
      when: whenForVisitor(booking, schedule.timeZone, scope.locale),
      isKind: Boolean(booking.appointment),
      particulars: particularsOf(booking, scope.locale),
      canChange: isOpen,
      bookAgain: isOpen ? undefined : await whereToBook(booking, options, scope),
      picker: schedule.isOffered
        ? {
            ...pickerSetupOf(schedule, scope.locale.language),
            slotsPath: bookingSlotsPath(booking.token),
          }
        : undefined,
    }
  },

  changeFor,
}
