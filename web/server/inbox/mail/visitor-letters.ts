// Anyone can type anyone's address into a form, so nothing that they typed is sent back to it.
import {whenForVisitor} from '../../../../schemas/booking/when.ts'
import {standardMail, type VisitorMail} from '../../../../schemas/forms/mail-wording.ts'
import type {Booking, Lead, Subscriber} from '../../../../schemas/inbox/documents.ts'
import {bookingPath, subscriptionPath} from '../../../../schemas/inbox/ids.ts'
import {fillPlaceholders} from '../../../../schemas/rules/placeholders.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {linesOf} from './layout.tsx'
import type {Letter, Office} from './letter.ts'

/** What staff wrote for a mail, with the consultation's time where it says `{when}`. */
export function wordingOf(
  task: VisitorMail,
  office: Office,
  booking?: Pick<Booking, 'startsAt' | 'visitorZone'>,
) {
  const {company, forms, timeZone, locale} = office
  const {subject, text} = forms[task] ?? standardMail(task, locale.words)
  const facts = {company, ...(booking && {when: whenForVisitor(booking, timeZone, locale)})}
  return {subject: fillPlaceholders(subject, facts), text: fillPlaceholders(text, facts)}
}

const addressOf = ({email}: Lead) => (email ? [email] : [])

/** The form's own words or, where it has none, those for a message. */
export function acknowledgement(lead: Lead, office: Office): Letter {
  const standard = wordingOf('acknowledgement', office)
  const own = (field: string) => {
    const text = stringAt(office.form, field)
    return text && fillPlaceholders(text, office.facts)
  }
  return {
    to: addressOf(lead),
    subject: own('mailSubject') ?? standard.subject,
    text: own('mailText') ?? standard.text,
  }
}

export const meetingLinkOf = (booking: Booking, office: Office) =>
  booking.meetingLink ?? office.meetingLink

export function subscriberLetter(
  task: VisitorMail,
  {email, token}: Subscriber,
  office: Office,
): Letter {
  const href = office.siteUrl + subscriptionPath(token)
  const {leave, confirm} = office.locale.words.subscription
  const isWelcome = task === 'welcome'
  return {
    to: [email],
    ...wordingOf(task, office),
    action: {label: isWelcome ? leave : confirm, href},
    unsubscribeUrl: isWelcome ? href : undefined,
  }
}

export function bookingLetter(
  task: VisitorMail,
  lead: Lead,
  booking: Booking,
  office: Office,
): Letter {
  const {locale} = office
  const {mail} = locale.words
  const letter = {to: addressOf(lead), ...wordingOf(task, office, booking)}
  const action = {label: mail.change, href: office.siteUrl + bookingPath(booking.token)}
  const location = meetingLinkOf(booking, office)
  const join = {label: mail.howToJoin, value: location ?? mail.noLink}
  const invite = {
    booking,
    summary: locale.say(mail.meeting, {name: office.company}),
    description: linesOf([join, {label: action.label, value: action.href}], locale),
    location,
    // At sequence 0 it was confirmed automatically, and nobody has seen the name.
    attendees: addressOf(lead).map((email) => ({
      name: booking.sequence > 0 ? lead.name : undefined,
      email,
    })),
  }
  if (task === 'requested' || task === 'requestMoved') return {...letter, action}
  if (task === 'declined' || task === 'cancelled')
    return {...letter, invite: booking.invited ? invite : undefined}
  const details = [
    {label: mail.when, value: whenForVisitor(booking, office.timeZone, locale)},
    join,
  ]
  return {...letter, details, action, invite: task === 'reminder' ? undefined : invite}
}

export function replyLetter(
  lead: Lead,
  entryKey: string | undefined,
  {locale}: Office,
): Letter | undefined {
  const entry = lead.thread?.find((each) => '_key' in each && each._key === entryKey)
  return (
    entry && {
      to: addressOf(lead),
      subject: entry.subject ?? locale.words.mail.enquiry,
      text: entry.text,
    }
  )
}
