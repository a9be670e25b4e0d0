import {checkForm, isFormType, TRAP_FIELD} from '../../../../schemas/forms/rules.ts'
import {choicesIn} from '../../../../schemas/forms/setup.ts'
import {stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {createScope, type ContentOptions} from '../../content/resolve/create-scope.ts'
import {withFormerCodes} from './former-codes.ts'
import {forwardLead, type ForwardOptions} from './forward-lead.ts'
import type {InboxOptions} from '../records/inbox.ts'
import {createRateLimit, FORM_LIMITS} from './limits.ts'
import {readSource, readZone} from './read-input.ts'
import {Refusal} from './refusal.ts'
import {loadFormSettings} from '../../content/resolve/form-setup.ts'
import type {Sender} from './sender.ts'
import {storeLead} from './store-lead.ts'
import {storeSubscriber} from './store-subscriber.ts'

/** Returns the one function by which any form is stored. It throws a `Refusal` if it was not. */
export function createSubmit(options: ContentOptions & InboxOptions & ForwardOptions) {
  const submissions = createRateLimit(FORM_LIMITS.submissions)
  const bookings = createRateLimit(FORM_LIMITS.bookings)

  return async function submit(input: UnknownRecord, sender: Sender) {
    const {address, pageUrl, locale, language} = sender
    await submissions.check(address, locale)
    await submissions.record(address)
    const {formType} = input
    if (!isFormType(formType)) {
      throw new Refusal(400, 'formType must be contact, consultation or newsletter.')
    }
    const {setup, schedule, isStored} = await loadFormSettings(createScope(options))
    const choices = isStored ? choicesIn(setup) : withFormerCodes(choicesIn(setup), input)
    const {values, errors} = checkForm(formType, input, {
      choices,
      words: locale.words.faults,
      language: locale.language,
    })
    const faults = Object.entries(errors).map(([field, problem]) => `${field}: ${problem}`)
    if (faults.length > 0) throw new Refusal(400, faults.join(' '), errors)

    const spamReason =
      stringAt(input, TRAP_FIELD) && 'A field that people cannot see was filled in.'
    const source = readSource(input, pageUrl)
    const form = {
      values,
      schedule,
      spamReason,
      source,
      visitorZone: readZone(input),
      locale,
      language,
    }
    if (options.unstored) return forwardLead(formType, form, options)
    if (formType === 'newsletter') return storeSubscriber(form, options)
    if (formType === 'consultation') await bookings.check(address, locale)
    const outcome = await storeLead(formType, form, options)
    if (formType === 'consultation' && outcome === 'new') await bookings.record(address)
  }
}
