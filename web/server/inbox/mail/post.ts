import {tidy} from '../../../../schemas/forms/rules.ts'
import type {Config} from '../../base/config.ts'
import type {FetchAsset, Store} from '../../base/store.ts'
import type {ContentOptions} from '../../content/resolve/create-scope.ts'
import {icalEventOf} from './invite.ts'
import {htmlOf, textOf} from './layout.tsx'
import type {Letter} from './letter.ts'
import {logoAttacher} from './logo.ts'
import type {Sender} from './office.ts'
import {undelivered} from './smtp-replies.ts'

const TIMEOUTS = {connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000}

export type Smtp = NonNullable<Config['smtp']>
export type MailOptions = ContentOptions & {fetchAsset: FetchAsset} & Pick<Store, 'accounts'>

interface Envelope {
  /** The same on a retry, so that a mail program can drop a second copy. */
  key?: string
  /** Recipients who have it already. */
  reached?: string[]
  /** A person wrote it. */
  isPersonal?: boolean
}

const sameAddress = (a: string, b: string) => a.toLowerCase() === b.toLowerCase()

/** Calendars add nothing for an invite whose organizer is its reader (RFC 5546). */
function organizerFor({to}: Letter, sender: string, siteUrl: string) {
  const host = new URL(siteUrl).hostname.replace(/^www\./, '')
  const isReader = (address: string) => to.some((each) => sameAddress(each, address))
  return [sender, `calendar@${host}`].find((each) => !isReader(each)) ?? `no-reply@${host}`
}

/** Returns the function that lays a letter out and hands it to the mail server, or throws. */
export function createPost(smtp: Smtp, {fetchAsset, log, now}: MailOptions) {
  const attachLogo = logoAttacher(fetchAsset, log)
  return async (letter: Letter, office: Sender, {key, reached = [], isPersonal}: Envelope = {}) => {
    const address = smtp.from?.address ?? office.email
    if (!address || letter.to.length === 0)
      throw new Error('Add an email address under Site settings, Contact.')
    const from = {name: smtp.from?.name || office.company, address}

    const waiting = letter.to.filter((each) => !reached.some((done) => sameAddress(done, each)))
    if (waiting.length === 0) return
    const organizer = {name: from.name, email: organizerFor(letter, address, office.siteUrl)}
    const logo = await attachLogo(office.logo)
    const message = {
      from,
      to: letter.to.map((each) => ({name: '', address: each})),
      envelope: {from: address, to: waiting},
      replyTo: letter.replyTo ?? office.email,
      subject: tidy(letter.subject),
      text: textOf(letter, office),
      html: htmlOf(letter, {...office, logo: logo?.shown}),
      attachments: logo && [logo.attachment],
      messageId: key && `<${key}@${new URL(office.siteUrl).hostname}>`,
      icalEvent: letter.invite && icalEventOf(letter.invite, organizer, now()),
      headers: {
        'Content-Language': office.locale.language,
        ...(!isPersonal && {'Auto-Submitted': 'auto-generated'}),
        ...(letter.unsubscribeUrl && {
          'List-Unsubscribe': `<${letter.unsubscribeUrl}>`,
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }),
      },
    }
    const {createTransport} = await import('nodemailer')
    const transport = createTransport({url: smtp.url, name: smtp.greeting, ...TIMEOUTS})
    const report = await transport.sendMail(message).catch((error: unknown) => {
      throw undelivered(error)
    })
    if (report.rejected.length > 0) throw undelivered(report)
  }
}
