import {SCHEDULE_QUERY, scheduleOf} from '../../../../schemas/booking/schedule.ts'
import {checkForm} from '../../../../schemas/forms/rules.ts'
import {TRAP_FIELD, type Sequel} from '../../../../schemas/forms/spec.ts'
import {stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {ContentOptions} from '../../content/resolve/create-scope.ts'
import type {Scope} from '../../content/resolve/scope.ts'
import type {InboxOptions} from '../records/inbox.ts'
import type {Accepted} from './accepted.ts'
import {createStoreBooking} from './booking/store-booking.ts'
import {findForm} from './find-form.ts'
import {forwardLead, type ForwardOptions} from './forward-lead.ts'
import {createRateLimit, FORM_LIMITS} from './limits.ts'
import {readSource, readZone, unknownFields} from './read-input.ts'
import {Refusal} from './refusal.ts'
import type {Sender} from './sender.ts'
import {storeLead} from './store-lead.ts'
import {storeSubscriber} from './store-subscriber.ts'

export type SubmitOptions = ContentOptions &
  InboxOptions &
  ForwardOptions & {
    /** That of a visitor's page in a language. It is answered from memory. */
    scopeIn: (language: string) => Promise<Scope>
  }

/** Returns the one function by which any form is stored. It throws a `Refusal` if it was not. */
export function createSubmit(options: SubmitOptions) {
  const submissions = createRateLimit(FORM_LIMITS.submissions)
  const storeBooking = createStoreBooking(options)

  async function store(accepted: Accepted, sender: Sender) {
    const {formType} = accepted.form
    if (options.unstored) return forwardLead(accepted, options)
    if (formType === 'newsletter') return storeSubscriber(accepted, options)
    if (formType === 'consultation') return storeBooking(accepted, sender)
    await storeLead(formType, accepted, options)
  }

  return async function submit(
    input: UnknownRecord,
    sender: Sender,
  ): Promise<Sequel & {ignored: string[]}> {
    const {address, pageUrl, locale, language} = sender
    await submissions.check(address, locale)
    await submissions.record(address)
    const [form, hours] = await Promise.all([
      options.scopeIn(locale.language).then((scope) => findForm(input, scope)),
      options.client.fetch<unknown>(SCHEDULE_QUERY),
    ])
    const schedule = scheduleOf(hours, form.appointment?.id)
    const checking = {words: locale.words.faults, language: locale.language}
    const {values, errors} = checkForm(form.questions, input, checking)
    const faults = Object.entries(errors).map(([field, problem]) => `${field}: ${problem}`)
    if (faults.length > 0) throw new Refusal(400, faults.join(' '), errors)

    const spamReason =
      stringAt(input, TRAP_FIELD) && 'A field that people cannot see was filled in.'
    const [source, visitorZone] = [readSource(input, pageUrl), readZone(input)]
    await store({form, values, schedule, spamReason, source, visitorZone, locale, language}, sender)
    return {next: form.next, ignored: unknownFields(input, form.questions)}
  }
}
