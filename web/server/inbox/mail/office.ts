import {deliveryIdOf, recipientsOf} from '../../../../schemas/documents/form-delivery.ts'
import {isEmail, tidy} from '../../../../schemas/forms/rules.ts'
import {CONTACT_FORM_ID} from '../../../../schemas/forms/standard-forms.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {listAt, stringAt} from '../../../../schemas/rules/records.ts'
import type {Settings} from '../../../ui/view.ts'
import {createScope, type ContentOptions} from '../../content/resolve/create-scope.ts'
import {loadFormSettings} from '../../content/resolve/form-setup.ts'
import {loadSettings, spokenBy, theDefault} from '../../content/view/settings.ts'
import type {Parcel} from '../records/channel.ts'
import {withHost} from './host-address.ts'
import type {Office} from './letter.ts'
import {isStaffMail} from './staff-letters.ts'

const addressesAt = (document: unknown, field: string) =>
  listAt(document, field).map(String).filter(isEmail)

export type Sender = Office & Pick<Settings, 'email' | 'logo' | 'theme'>

/** With no parcel, it is for a mail to staff that is about no enquiry. */
export async function loadOffice(
  content: ContentOptions,
  {job, lead, booking, subscriber}: Partial<Parcel> = {},
): Promise<Sender> {
  const reader = job && !isStaffMail(job.task) && (job.withdrawal ?? lead ?? subscriber)
  const wanted = reader ? spokenBy(reader) : theDefault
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
    addressesAt(inbox, 'recipients'),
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
      job?.withdrawal ?? booking,
      content,
    ),
    reviewers: addressesAt(inbox, 'reviewers'),
    form,
    facts: scope.facts,
    meetingLink: stringAt(inbox, 'meetingLink'),
    forms: (await loadFormSettings(scope)).forms,
  }
}
