// Anyone can type anyone's address into a form, so nothing that they typed is sent back to it.
import {whenForVisitor} from '../../../../schemas/booking/when.ts'
import {MAIL_WORDING, type VisitorMail} from '../../../../schemas/forms/mail-wording.ts'
import type {Booking, Lead, Subscriber} from '../../../../schemas/inbox/documents.ts'
import {bookingPath, subscriptionPath} from '../../../../schemas/inbox/ids.ts'
import {fillPlaceholders} from '../../../../schemas/rules/placeholders.ts'
import type {Letter, Office} from './letter.ts'

/** What staff wrote for a mail, with the consultation's time where it says `{when}`. */
export function wordingOf(
  task: VisitorMail,
  office: Office,
  booking?: Pick<Booking, 'startsAt' | 'visitorZone'>,
) {
  const {company, forms, timeZone} = office
  const {subject, text} = forms[task] ?? MAIL_WORDING[task]
  const facts = {company, ...(booking && {when: whenForVisitor(booking, timeZone)})}
  return {subject: fillPlaceholders(subject, facts), text: fillPlaceholders(text, facts)}
}

export const meetingLinkOf = (booking: Booking, office: Office) =>
  booking.meetingLink ?? office.meetingLink

export function subscriberLetter(
  task: VisitorMail,
  {email, token}: Subscriber,
  office: Office,
): Letter {
  const href = office.siteUrl + subscriptionPath(token)
  const isWelcome = task === 'welcome'
  return {
    to: [email],
    ...wordingOf(task, office),
    action: {label: isWelcome ? 'Unsubscribe' : 'Confirm my subscription', href},
    unsubscribeUrl: isWelcome ? href : undefined,
  }
}

export function bookingLetter(
  task: VisitorMail,
  lead: Lead,
  booking: Booking,
  office: Office,
): Letter {
  const letter = {to: [lead.email], ...wordingOf(task, office, booking)}
  const action = {label: 'Move or cancel', href: office.siteUrl + bookingPath(booking.token)}
  const location = meetingLinkOf(booking, office)
  const join = location ?? 'We will get in touch at that time, by phone or email.'
  const invite = {
    booking,
    summary: `Consultation with ${office.company}`,
    description: `How to join: ${join}\n${action.label}: ${action.href}`,
    location,
    // At sequence 0 it was confirmed automatically, and nobody has seen the name.
    attendees: [{name: booking.sequence > 0 ? lead.name : undefined, email: lead.email}],
  }
  if (task === 'requested' || task === 'requestMoved') return {...letter, action}
  if (task === 'declined' || task === 'cancelled')
    return {...letter, invite: booking.invited ? invite : undefined}
  const details = [
    {label: 'When', value: whenForVisitor(booking, office.timeZone)},
    {label: 'How to join', value: join},
  ]
  return {...letter, details, action, invite: task === 'reminder' ? undefined : invite}
}

export function replyLetter(lead: Lead, entryKey: string | undefined): Letter | undefined {
  const entry = lead.thread?.find((each) => '_key' in each && each._key === entryKey)
  return entry && {to: [lead.email], subject: entry.subject ?? 'Your enquiry', text: entry.text}
}
