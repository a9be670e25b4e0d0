import {linesOf} from '../../../../schemas/inbox/describe-lead.ts'
import {particularsOf} from '../../../../schemas/booking/particulars.ts'
import {whenForVisitor} from '../../../../schemas/booking/when.ts'
import type {VisitorMail} from '../../../../schemas/forms/mail-wording.ts'
import type {Booking, Lead} from '../../../../schemas/inbox/documents.ts'
import {bookingPath} from '../../../../schemas/inbox/ids.ts'
import type {Letter, Office} from './letter.ts'
import {wordingOf} from './visitor-letters.ts'

const OF_BOOKINGS = [
  'requested',
  'requestMoved',
  'confirmed',
  'moved',
  'reminder',
  'declined',
  'cancelled',
] as const

/** What staff wrote under Forms and mail is about the standard consultation, so a kind has other words. */
export function bookingWording(
  task: VisitorMail,
  booking: Pick<Booking, 'startsAt' | 'visitorZone' | 'title'>,
  office: Office,
) {
  const {title} = booking
  const name = OF_BOOKINGS.find((each) => each === task)
  if (!title || !name) return wordingOf(task, office, booking)
  const {company, timeZone, locale} = office
  const {appointmentMail} = locale.words
  const facts = {...office.facts, company, title, when: whenForVisitor(booking, timeZone, locale)}
  return {
    subject: locale.say(appointmentMail[`${name}Subject`], facts),
    text: locale.say(appointmentMail[`${name}Text`], facts),
  }
}

/** What a calendar calls it, for someone who meets `name`. */
export const summaryOf = (
  title: string | undefined,
  name: string,
  {locale: {words, say}}: Office,
) => (title ? say(words.appointmentMail.meeting, {title, name}) : say(words.mail.meeting, {name}))

/** The usual link is not for a booking that has a place. */
export const meetingLinkOf = ({meetingLink, place}: Booking, office: Office) =>
  meetingLink ?? (place ? undefined : office.meetingLink)

export function bookingLetter(
  task: VisitorMail,
  lead: Lead,
  booking: Booking,
  office: Office,
): Letter {
  const {locale} = office
  const {mail} = locale.words
  const particulars = particularsOf(booking, locale)
  const to = lead.email ? [lead.email] : []
  const letter = {to, ...bookingWording(task, booking, office)}
  const action = {label: mail.change, href: office.siteUrl + bookingPath(booking.token)}
  const link = meetingLinkOf(booking, office)
  const join = link || !booking.place ? [{label: mail.howToJoin, value: link ?? mail.noLink}] : []
  const invite = {
    booking,
    summary: summaryOf(booking.title, office.company, office),
    description: linesOf(
      [...particulars, ...join, {label: action.label, value: action.href}],
      locale,
    ),
    location: booking.place ?? link,
    // At sequence 0 it was confirmed automatically, and nobody has seen the name.
    attendees: to.map((email) => ({
      name: booking.sequence > 0 ? lead.name : undefined,
      email,
    })),
  }
  if (task === 'requested' || task === 'requestMoved')
    return {...letter, action, details: particulars.length > 0 ? particulars : undefined}
  if (task === 'declined' || task === 'cancelled')
    return {...letter, invite: booking.invited ? invite : undefined}
  const details = [
    {label: mail.when, value: whenForVisitor(booking, office.timeZone, locale)},
    ...particulars,
    ...join,
  ]
  return {...letter, details, action, invite: task === 'reminder' ? undefined : invite}
}
