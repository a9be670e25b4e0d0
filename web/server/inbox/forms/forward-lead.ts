import type {FormType} from '../../../../schemas/forms/rules.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import type {ContentOptions} from '../../content/resolve/create-scope.ts'
import {sendToBackend, type Backend} from '../outbox/deliveries.ts'
import {requireSlot, type Accepted} from './accepted.ts'
import {Refusal} from './refusal.ts'

/** Set where the store cannot be written. Leads then go straight to the backend, if there is one. */
export interface ForwardOptions {
  unstored?: {backend: Backend | undefined}
}

/** No copy is kept, so the visitor is thanked only once the backend has it. */
export async function forwardLead(
  formType: FormType,
  {values, schedule, spamReason}: Accepted,
  {unstored, client, now, log}: ContentOptions & ForwardOptions,
) {
  // The backend takes no subscriptions, and nobody could confirm one.
  if (!unstored?.backend || formType === 'newsletter') {
    log.error(`A ${formType} form was refused: it cannot be stored without SANITY_TOKEN.`)
    const email = stringAt(await client.getDocument(SINGLETON_IDS.siteSettings), 'email')
    const instead = email ? `Please write to ${email}.` : 'Please contact us another way.'
    throw new Refusal(503, `This form cannot be sent at the moment. ${instead}`)
  }
  if (formType === 'consultation') requireSlot(values, schedule, [], now())
  if (!spamReason) await sendToBackend(unstored.backend, {...values, formType})
}
