// Anyone can type anyone's address into a form, so nothing that they typed is sent back to it.
import {whenForVisitor} from '../../../../schemas/booking/when.ts'
import {standardMail, type VisitorMail} from '../../../../schemas/forms/mail-wording.ts'
import {downloadLink, linkExpiryOf} from '../../../../schemas/forms/private-files.ts'
import type {Booking, Lead, Subscriber} from '../../../../schemas/inbox/documents.ts'
import {subscriptionPath} from '../../../../schemas/inbox/ids.ts'
import {fillPlaceholders} from '../../../../schemas/rules/placeholders.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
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

function downloadOf(lead: Lead, {locale, siteUrl, timeZone}: Office): Partial<Letter> {
  if (!lead.download) return {}
  const {href, label} = downloadLink(lead.download, locale)
  const until = whenForVisitor({startsAt: linkExpiryOf(lead).toISOString()}, timeZone, locale)
  return {
    action: {label, href: siteUrl + href},
    details: [{label: locale.words.files.worksUntil, value: until}],
  }
}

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
    ...downloadOf(lead, office),
  }
}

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
