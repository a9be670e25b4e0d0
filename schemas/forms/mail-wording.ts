import type {Words} from '../languages/catalogues/en.ts'

/** The mails that visitors get, as the Studio names them. */
export const VISITOR_MAILS = {
  acknowledgement: 'Message received',
  requested: 'Consultation requested',
  requestMoved: 'Request moved',
  confirmed: 'Consultation confirmed',
  moved: 'Consultation moved',
  reminder: 'Reminder, the day before',
  declined: 'Consultation declined',
  cancelled: 'Consultation cancelled',
  optIn: 'Newsletter: please confirm',
  welcome: 'Newsletter: welcome',
}

export type VisitorMail = keyof typeof VISITOR_MAILS

export const isVisitorMail = (task: string): task is VisitorMail =>
  Object.hasOwn(VISITOR_MAILS, task)

/** As it starts. The server adds links and meeting details below. */
export const standardMail = (name: VisitorMail, {letters}: Words) => ({
  subject: letters[`${name}Subject`],
  text: letters[`${name}Text`],
})
