import {momentIn} from '../../../../schemas/booking/when.ts'
import type {Job} from '../../../../schemas/inbox/documents.ts'
import {bookingIdOf} from '../../../../schemas/inbox/ids.ts'
import {bookingWording, summaryOf} from './booking-letters.ts'
import type {Letter, Office} from './letter.ts'

/** Cancels the invite of a person who has been erased: in their calendar, or with no `email` in the team's. */
export function withdrawalLetter(
  {about, sequence = 0}: Job,
  withdrawal: NonNullable<Job['withdrawal']>,
  office: Office,
): Letter {
  const {startsAt, email, title, minutes} = withdrawal
  const to = email ? [email] : office.staff
  const {language, words, say} = office.locale
  const forStaff = {
    subject: title
      ? say(words.appointmentMail.cancelledSubject, {title})
      : words.staff.erasedSubject,
    text: say(words[title ? 'appointmentStaff' : 'staff'].erasedText, {
      when: momentIn(startsAt, office.timeZone, language),
    }),
  }
  return {
    to,
    ...(email ? bookingWording('cancelled', withdrawal, office) : forStaff),
    invite: {
      booking: {_id: bookingIdOf(about), status: 'cancelled', startsAt, sequence, minutes},
      summary: email ? summaryOf(title, office.company, office) : (title ?? words.staff.meeting),
      description: '',
      location: undefined,
      attendees: to.map((each) => ({email: each})),
    },
  }
}
