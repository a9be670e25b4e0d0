import {particularsOf} from '../../../../schemas/booking/particulars.ts'
import {momentIn, visitorsMoment} from '../../../../schemas/booking/when.ts'
import {detailsOf, sourceOf, linesOf} from '../../../../schemas/inbox/describe-lead.ts'
import type {Booking, Lead} from '../../../../schemas/inbox/documents.ts'
import {inboxPath} from '../../../../schemas/inbox/ids.ts'
import type {StaffMail} from '../../../../schemas/inbox/mutations.ts'
import {tagOf} from '../../../../schemas/languages/languages.ts'
import type {Locale} from '../../../../schemas/languages/locale.ts'
import {languageName} from '../../../../schemas/languages/names.ts'
import {meetingLinkOf, summaryOf} from './booking-letters.ts'
import type {Letter, Office} from './letter.ts'

const TOPICS = {
  staffLead: 'request',
  staffNudge: 'nudge',
  staffConfirmed: 'confirmed',
  staffMoved: 'moved',
  staffCancelled: 'cancelled',
} as const satisfies Record<StaffMail, string>

export const isStaffMail = (task: string): task is StaffMail => Object.hasOwn(TOPICS, task)

function wordingOf(task: StaffMail, lead: Lead, {words, say}: Locale) {
  const {staff} = words
  const {formType, name, email, subject, formTitle: form = ''} = lead
  if (task !== 'staffLead' || formType === 'consultation') {
    const topic = TOPICS[task]
    const own = {...staff, ...(formType === 'consultation' && form && words.appointmentStaff)}
    return {subject: say(own[`${topic}Subject`], {name, title: form}), text: own[`${topic}Text`]}
  }
  return {
    subject: subject
      ? say(staff.messageSubject, {name, subject})
      : name === form
        ? form
        : say(staff.formSubject, {form, name}),
    text: email ? staff.messageText : staff.formText,
  }
}

/** Each holds the whole enquiry, so that it can be answered from the mail alone. */
export function staffLetter(
  task: StaffMail,
  lead: Lead,
  booking: Booking | undefined,
  office: Office,
): Letter {
  const {locale, forms, timeZone} = office
  const {language, words, say} = locale
  const enquiry = detailsOf(lead, [...forms.projectTypes, ...forms.budgets]).filter(
    ({field}) => !field.startsWith('preferred'),
  )
  const moment = booking ? momentIn(booking.startsAt, timeZone, language) : ''
  const theirs = tagOf(lead.language) ?? language
  const about = [
    {
      label: words.mail.when,
      value: booking?.status === 'requested' ? say(words.staff.awaiting, {when: moment}) : moment,
    },
    {label: words.staff.forThem, value: booking && visitorsMoment(booking, timeZone, language)},
    {label: words.frame.language, value: theirs !== language && languageName(theirs, language)},
  ].flatMap(({label, value}) => (value ? {label, value} : []))
  const carriesInvite =
    booking?.invited &&
    task !== 'staffLead' &&
    task !== 'staffNudge' &&
    booking.status !== 'requested'
  return {
    to: office.staff,
    replyTo: lead.email ? {name: lead.name, address: lead.email} : undefined,
    ...wordingOf(task, lead, locale),
    details: [
      ...about,
      ...(booking ? particularsOf(booking, locale, lead.formTitle) : []),
      ...enquiry,
      ...sourceOf(lead, words),
    ],
    quotesVisitor: true,
    action: {label: words.staff.open, href: office.siteUrl + inboxPath(lead._id)},
    invite: carriesInvite
      ? {
          booking,
          summary: summaryOf(lead.formTitle, lead.name, office),
          description: linesOf(enquiry, locale),
          location: booking.place ?? meetingLinkOf(booking, office),
          attendees: [
            ...(lead.email ? [{name: lead.name, email: lead.email}] : []),
            ...office.staff.map((email) => ({email})),
          ],
        }
      : undefined,
  }
}
