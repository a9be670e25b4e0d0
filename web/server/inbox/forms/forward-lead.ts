import {linesOf} from '../../../../schemas/inbox/describe-lead.ts'
import {answersTo, releasedIn} from '../../../../schemas/forms/answers.ts'
import {randomUUID} from 'node:crypto'
import {NO_DIARIES} from '../../../../schemas/booking/diaries.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import type {ContentOptions} from '../../content/resolve/create-scope.ts'
import {sendToBackend, type Backend} from '../outbox/deliveries.ts'
import {fieldsOf, runLeadHooks, type HookOptions} from '../outbox/lead-hooks.ts'
import {requireSlot, type Accepted} from './accepted.ts'
import {Refusal} from './refusal.ts'

/** Set where the store cannot be written. Leads then go straight to the backend, if there is one. */
export interface ForwardOptions {
  model: HookOptions['model']
  unstored?: {backend: Backend | undefined}
}

/** The backend knows four fields, so answers that staff have added to the contact form go in its message. */
function asMessage({form, values, locale}: Accepted) {
  const answers = answersTo(form.questions, values, locale)
  const released = releasedIn('contact', values, answers)
  const others = answers.flatMap(({name, label, text}) =>
    name in released ? [] : {label, value: text},
  )
  return {
    ...released,
    message: [released.message, linesOf(others, locale)].filter(Boolean).join('\n\n'),
  }
}

/** No copy is kept, so the visitor is thanked only once the backend has it. */
export async function forwardLead(accepted: Accepted, options: ContentOptions & ForwardOptions) {
  const {
    form: {formType, appointment},
    values,
    spamReason,
    language,
  } = accepted
  const {words, say} = accepted.locale
  const {unstored, client, now, log} = options
  // The backend knows only these two, and nobody could confirm a subscription.
  if (
    !unstored?.backend ||
    appointment ||
    (formType !== 'contact' && formType !== 'consultation')
  ) {
    log.error(`A ${formType} form was refused: it cannot be stored without SANITY_TOKEN.`)
    const email = stringAt(await client.getDocument(SINGLETON_IDS.siteSettings), 'email')
    const {writeInstead, contactInstead} = words.refusals
    throw new Refusal(503, email ? say(writeInstead, {email}) : contactInstead)
  }
  const startsAt =
    formType === 'consultation' ? requireSlot(accepted, NO_DIARIES, now()).startsAt : undefined
  if (spamReason) return
  const lead = {...values, ...(formType === 'contact' && asMessage(accepted)), formType}
  await sendToBackend(unstored.backend, lead)
  // With no outbox there is no second try. The reason may quote the visitor, so it is not logged.
  const arrived = {id: randomUUID(), formType, fields: fieldsOf(lead), startsAt, language}
  runLeadHooks({...arrived, receivedAt: now().toISOString()}, options).catch(() =>
    log.error('onLead failed. The forms backend has the lead.'),
  )
}
