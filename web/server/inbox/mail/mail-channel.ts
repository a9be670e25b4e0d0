import {deliveryIdOf, recipientsOf} from '../../../../schemas/documents/form-delivery.ts'
import {isVisitorMail} from '../../../../schemas/forms/mail-wording.ts'
import {isEmail, tidy} from '../../../../schemas/forms/rules.ts'
import {CONTACT_FORM_ID} from '../../../../schemas/forms/standard-forms.ts'
import {keyOf} from '../../../../schemas/inbox/ids.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {listAt, stringAt} from '../../../../schemas/rules/records.ts'
import type {Settings} from '../../../ui/view.ts'
import type {Config} from '../../base/config.ts'
import type {FetchAsset} from '../../base/store.ts'
import {createScope, type ContentOptions} from '../../content/resolve/create-scope.ts'
import {loadFormSettings} from '../../content/resolve/form-setup.ts'
import {loadSettings, spokenBy, theDefault} from '../../content/view/settings.ts'
import {Undelivered, type Channel, type Parcel} from '../records/channel.ts'
import {bookingLetter} from './booking-letters.ts'
import {withHost} from './host-address.ts'
import {icalEventOf} from './invite.ts'
import {htmlOf, textOf} from './layout.tsx'
import type {Letter, Office} from './letter.ts'
import {logoAttacher} from './logo.ts'
import {undelivered} from './smtp-replies.ts'
import {isStaffMail, staffLetter} from './staff-letters.ts'
import {acknowledgement, replyLetter, subscriberLetter} from './visitor-letters.ts'
import {withdrawalLetter} from './withdrawal-letter.ts'

const TIMEOUTS = {connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000}

async function loadOffice(
  {job, lead, booking, subscriber}: Parcel,
  content: ContentOptions,
): Promise<Office & Pick<Settings, 'email' | 'logo' | 'theme'>> {
  const wanted = isStaffMail(job.task) ? theDefault : spokenBy(job.withdrawal ?? lead ?? subscriber)
  // The contact form has its recipients before it is ever published.
  const sentBy = lead?.formType === 'contact' ? CONTACT_FORM_ID : lead?.form
  const ids = [
    SINGLETON_IDS.inboxSettings,
    ...(sentBy ? [deliveryIdOf(sentBy)] : []),
    ...(sentBy && lead?.formVersion ? [lead.formVersion] : []),
  ]
  const [{settings, scope}, [inbox, delivery, form]] = await Promise.all([
    loadSettings(createScope(content), wanted),
    content.client.getDocuments(ids),
  ])
  const {company, email, timeZone, logo, theme} = settings
  const lists = [
    lead ? recipientsOf(lead, delivery) : [],
    listAt(inbox, 'recipients').map(String).filter(isEmail),
    [email ?? ''].filter(isEmail),
  ]
  return {
    locale: scope.locale,
    company: tidy(company),
    email,
    logo,
    theme,
    timeZone,
    siteUrl: content.siteUrl,
    staff: await withHost(
      lists.find((list) => list.length > 0) ?? [],
      job.withdrawal ?? booking,
      content,
    ),
    form,
    facts: scope.facts,
    meetingLink: stringAt(inbox, 'meetingLink'),
    forms: (await loadFormSettings(scope)).forms,
  }
}

function letterFor({job, lead, booking, subscriber}: Parcel, office: Office): Letter | undefined {
  const {task, entry, withdrawal} = job
  if (withdrawal) return withdrawalLetter(job, withdrawal, office)
  if (lead && isStaffMail(task)) return staffLetter(task, lead, booking, office)
  if (lead && task === 'reply') return replyLetter(lead, entry, office)
  if (!isVisitorMail(task)) return undefined
  if (subscriber) return subscriberLetter(task, subscriber, office)
  if (lead && booking) return bookingLetter(task, lead, booking, office)
  return lead && acknowledgement(lead, office)
}

/** Calendars add nothing for an invite whose organizer is its reader (RFC 5546). */
function organizerFor({to}: Letter, sender: string, siteUrl: string) {
  const host = new URL(siteUrl).hostname.replace(/^www\./, '')
  const isReader = (address: string) => to.some((each) => sameAddress(each, address))
  return [sender, `calendar@${host}`].find((each) => !isReader(each)) ?? `no-reply@${host}`
}

const sameAddress = (a: string, b: string) => a.toLowerCase() === b.toLowerCase()

export type MailOptions = ContentOptions & {fetchAsset: FetchAsset}

export function mailChannel(smtp: NonNullable<Config['smtp']>, content: MailOptions): Channel {
  const attachLogo = logoAttacher(content.fetchAsset, content.log)
  return async (parcel) => {
    const office = await loadOffice(parcel, content)
    const letter = letterFor(parcel, office)
    if (!letter) throw new Undelivered(`There is no mail called "${parcel.job.task}".`, true)
    const address = smtp.from?.address ?? office.email
    if (!address || letter.to.length === 0)
      throw new Error('Add an email address under Site settings, Contact.')
    const from = {name: smtp.from?.name || office.company, address}

    const {reached = []} = parcel.job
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
      // The same on a retry, so that a mail program can drop a second copy.
      messageId: `<${keyOf(parcel.job._id)}@${new URL(office.siteUrl).hostname}>`,
      icalEvent: letter.invite && icalEventOf(letter.invite, organizer, content.now()),
      headers: {
        'Content-Language': office.locale.language,
        ...(parcel.job.task !== 'reply' && {'Auto-Submitted': 'auto-generated'}),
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
