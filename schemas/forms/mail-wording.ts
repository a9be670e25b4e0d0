/** The mails that visitors get, as they start. The server adds links and meeting details below. */
export const MAIL_WORDING = {
  acknowledgement: {
    title: 'Message received',
    subject: 'We have your message',
    text: 'Thank you for writing to {company}. A person will read your message and reply within 24 business hours.\n\nIf it is urgent, call {phone}.',
  },
  requested: {
    title: 'Consultation requested',
    subject: 'Your consultation request awaits confirmation',
    text: 'Thank you for asking {company} for a free consultation on {when}.\n\nWe are holding that time for you. It is not confirmed yet: we will send the meeting details and a calendar invite once it is.',
  },
  requestMoved: {
    title: 'Request moved',
    subject: 'New time for your consultation request',
    text: 'The time of the consultation that you asked for has changed. It is now {when}.\n\nWe are holding the new time for you. It is not confirmed yet: we will send the meeting details and a calendar invite once it is.',
  },
  confirmed: {
    title: 'Consultation confirmed',
    subject: 'Confirmed: your consultation with {company}',
    text: 'Your free 30-minute consultation is confirmed for {when}. A calendar invite is attached.\n\nThere is nothing to prepare. Bring the problem that you most want solved.',
  },
  moved: {
    title: 'Consultation moved',
    subject: 'New time: your consultation with {company}',
    text: 'Your consultation is now on {when}. The attached invite replaces the earlier one.',
  },
  reminder: {
    title: 'Reminder, the day before',
    subject: 'Reminder: your consultation with {company}',
    text: 'We look forward to talking with you on {when}.',
  },
  declined: {
    title: 'Consultation declined',
    subject: 'About your consultation request',
    text: 'We are sorry: we cannot meet on {when}.\n\nPlease choose another time on our site, or reply to this email and we will find one together.',
  },
  cancelled: {
    title: 'Consultation cancelled',
    subject: 'Cancelled: your consultation with {company}',
    text: 'Your consultation on {when} is cancelled. You are welcome to book another whenever it suits you.',
  },
  optIn: {
    title: 'Newsletter: please confirm',
    subject: 'Confirm your subscription to {company}',
    text: 'Someone, we hope you, asked for our newsletter at this address.\n\nIf it was not you, do nothing and you will not hear from us.',
  },
  welcome: {
    title: 'Newsletter: welcome',
    subject: 'You are subscribed to {company}',
    text: 'Thank you. We will write when we have something worth your time.',
  },
}

export type VisitorMail = keyof typeof MAIL_WORDING
