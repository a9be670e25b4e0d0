import {MAIL_WORDING, type VisitorMail} from '../../../../schemas/forms/mail-wording.ts'
import {isEmail, tidy} from '../../../../schemas/forms/rules.ts'
import {keyOf} from '../../../../schemas/inbox/ids.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {listAt, stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import type {Config} from '../../base/config.ts'
import {createScope, type ContentOptions} from '../../content/resolve/create-scope.ts'
import {loadSettings} from '../../content/view/site.ts'
import {loadFormSettings} from '../../content/resolve/form-setup.ts'
import {Undeliverable, type Channel, type Parcel} from '../records/channel.ts'
import {icalEventOf} from './invite.ts'
import {htmlOf, textOf} from './layout.tsx'
import type {Letter, Office} from './letter.ts'
import {isStaffMail, staffLetter} from './staff-letters.ts'
import {bookingLetter, replyLetter, subscriberLetter} from './visitor-letters.ts'

const TIMEOUTS = {connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000}

const isVisitorMail = (task: string): task is VisitorMail => Object.hasOwn(MAIL_WORDING, task)

async function loadOffice(content: ContentOptions): Promise<Office & {email: string | undefined}> {
  const [stored, inbox] = await content.client.getDocuments([
    SINGLETON_IDS.siteSettings,
    SINGLETON_IDS.inboxSettings,
  ])
  const {settings, scope} = await loadSettings(stored, createScope(content))
  const {company, email, timeZone} = settings
  const recipients = listAt(inbox, 'recipients').map(String).filter(isEmail)
  return {
    company: tidy(company),
    email,
    timeZone,
    siteUrl: content.siteUrl,
    staff: recipients.length > 0 ? recipients : [email ?? ''].filter(isEmail),
    meetingLink: stringAt(inbox, 'meetingLink'),
    forms: (await loadFormSettings(scope)).forms,
  }
}

function letterFor(
  {job: {task, entry}, lead, booking, subscriber}: Parcel,
  office: Office,
): Letter | undefined {
  if (lead && isStaffMail(task)) return staffLetter(task, lead, booking, office)
  if (lead && task === 'reply') return replyLetter(lead, entry)
  if (!isVisitorMail(task)) return undefined
  if (subscriber) return subscriberLetter(task, subscriber, office)
  if (lead && booking) return bookingLetter(task, lead, booking, office)
  return lead && {to: [lead.email], ...office.forms[task]}
}

/** The server has refused this recipient or this message for good. A refused login can be mended. */
const isRejection = (error: unknown) =>
  Number(valueAt(error, 'responseCode')) >= 500 &&
  ['RCPT TO', 'DATA'].includes(stringAt(error, 'command') ?? '')

export function mailChannel(smtp: NonNullable<Config['smtp']>, content: ContentOptions): Channel {
  return async (parcel) => {
    const office = await loadOffice(content)
    const letter = letterFor(parcel, office)
    if (!letter) throw new Undeliverable(`There is no mail called "${parcel.job.task}".`)
    const address = smtp.from?.address ?? office.email
    if (!address || letter.to.length === 0)
      throw new Error('Add an email address under Site settings, Contact.')
    const from = {name: smtp.from?.name || office.company, address}

    const message = {
      from,
      to: letter.to.map((each) => ({name: '', address: each})),
      replyTo: letter.replyTo ?? office.email,
      subject: tidy(letter.subject),
      text: textOf(letter, office.company),
      html: htmlOf(letter, office.company),
      // The same on a retry, so that a mail program can drop a second copy.
      messageId: `<${keyOf(parcel.job._id)}@${new URL(office.siteUrl).hostname}>`,
      icalEvent:
        letter.invite &&
        icalEventOf(letter.invite, {name: from.name, email: address}, content.now()),
      headers: {
        ...(parcel.job.task !== 'reply' && {'Auto-Submitted': 'auto-generated'}),
        ...(letter.unsubscribeUrl && {
          'List-Unsubscribe': `<${letter.unsubscribeUrl}>`,
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }),
      },
    }
    const {createTransport} = await import('nodemailer')
    const transport = createTransport({url: smtp.url, ...TIMEOUTS})
    const {rejected} = await transport.sendMail(message).catch((error: unknown) => {
      const Failure = isRejection(error) ? Undeliverable : Error
      throw new Failure(`The mail server did not take it: ${stringAt(error, 'message')}`)
    })
    // The others have it, so only a person should decide to send it again.
    if (rejected.length > 0)
      throw new Undeliverable(`The mail server refused ${rejected.join(', ')}.`)
  }
}
