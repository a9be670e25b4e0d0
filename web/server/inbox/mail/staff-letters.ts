import {momentIn, visitorsMoment} from '../../../../schemas/booking/when.ts'
import {detailsOf, sourceOf} from '../../../../schemas/inbox/describe-lead.ts'
import type {Booking, Lead} from '../../../../schemas/inbox/documents.ts'
import {inboxPath} from '../../../../schemas/inbox/ids.ts'
import type {StaffMail} from '../../../../schemas/inbox/mutations.ts'
import type {Letter, Office} from './letter.ts'
import {meetingLinkOf} from './visitor-letters.ts'

const WORDING: Record<StaffMail, (lead: Lead) => {subject: string; text: string}> = {
  staffLead: ({name, subject, formType}) =>
    formType === 'contact'
      ? {
          subject: `New message from ${name}: ${subject}`,
          text: 'Reply to this email to answer them.',
        }
      : {
          subject: `Consultation request from ${name}`,
          text: 'Someone has asked for a consultation.',
        },
  staffNudge: ({name}) => ({
    subject: `Still unanswered: ${name}`,
    text: 'Nobody has answered this in the Inbox yet.',
  }),
  staffConfirmed: ({name}) => ({
    subject: `Confirmed: consultation with ${name}`,
    text: 'The invite is attached.',
  }),
  staffMoved: ({name}) => ({
    subject: `Moved: consultation with ${name}`,
    text: 'It has a new time.',
  }),
  staffCancelled: ({name}) => ({
    subject: `Cancelled: consultation with ${name}`,
    text: 'Its time is free again.',
  }),
}

export const isStaffMail = (task: string): task is StaffMail => Object.hasOwn(WORDING, task)

/** Each holds the whole enquiry, so that it can be answered from the mail alone. */
export function staffLetter(
  task: StaffMail,
  lead: Lead,
  booking: Booking | undefined,
  office: Office,
): Letter {
  const enquiry = detailsOf(lead, [...office.forms.projectTypes, ...office.forms.budgets]).filter(
    ({field}) => !field.startsWith('preferred'),
  )
  const state = booking?.status === 'requested' ? ', awaiting your confirmation' : ''
  const theirs = booking && visitorsMoment(booking, office.timeZone)
  const when = [
    ...(booking
      ? [{label: 'When', value: momentIn(booking.startsAt, office.timeZone) + state}]
      : []),
    ...(theirs ? [{label: 'For them', value: theirs}] : []),
  ]
  const carriesInvite =
    booking?.invited &&
    task !== 'staffLead' &&
    task !== 'staffNudge' &&
    booking.status !== 'requested'
  return {
    to: office.staff,
    replyTo: {name: lead.name, address: lead.email},
    ...WORDING[task](lead),
    details: [...when, ...enquiry, ...sourceOf(lead)],
    quotesVisitor: true,
    action: {label: 'Open in the Inbox', href: office.siteUrl + inboxPath(lead._id)},
    invite: carriesInvite
      ? {
          booking,
          summary: `Consultation with ${lead.name}`,
          description: enquiry.map(({label, value}) => `${label}: ${value}`).join('\n'),
          location: meetingLinkOf(booking, office),
          attendees: [
            {name: lead.name, email: lead.email},
            ...office.staff.map((email) => ({email})),
          ],
        }
      : undefined,
  }
}
