import {momentIn} from '../../../../schemas/booking/when.ts'
import type {Job} from '../../../../schemas/inbox/documents.ts'
import {bookingIdOf} from '../../../../schemas/inbox/ids.ts'
import type {Letter, Office} from './letter.ts'
import {wordingOf} from './visitor-letters.ts'

/** Cancels the invite of a person who has been erased: in their calendar, or with no `email` in the team's. */
export function withdrawalLetter(
  {about, sequence = 0}: Job,
  withdrawal: NonNullable<Job['withdrawal']>,
  office: Office,
): Letter {
  const {startsAt, email} = withdrawal
  const to = email ? [email] : office.staff
  const {language, words, say} = office.locale
  const forStaff = {
    subject: words.staff.erasedSubject,
    text: say(words.staff.erasedText, {when: momentIn(startsAt, office.timeZone, language)}),
  }
  return {
    to,
    ...(email ? wordingOf('cancelled', office, withdrawal) : forStaff),
    invite: {
      booking: {_id: bookingIdOf(about), status: 'cancelled', startsAt, sequence},
      summary: email ? say(words.mail.meeting, {name: office.company}) : words.staff.meeting,
      description: '',
      location: undefined,
      attendees: to.map((each) => ({email: each})),
    },
  }
}
