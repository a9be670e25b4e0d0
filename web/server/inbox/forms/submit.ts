import {networkOf} from '../../base/peer-address.ts'
import {SCHEDULE_QUERY, scheduleOf} from '../../../../schemas/booking/schedule.ts'
import {downloadLink} from '../../../../schemas/forms/private-files.ts'
import {TRAP_FIELD, type FormValues, type Sequel} from '../../../../schemas/forms/spec.ts'
import type {Locale} from '../../../../schemas/languages/locale.ts'
import {stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {keyFor} from '../../base/keys.ts'
import type {CountedLead} from '../../base/store.ts'
import type {ContentOptions} from '../../content/resolve/create-scope.ts'
import type {Scope} from '../../content/resolve/scope.ts'
import type {InboxOptions} from '../records/inbox.ts'
import {checkWithUploads} from '../uploads/check-uploads.ts'
import {findGivenFile} from '../uploads/given-file.ts'
import type {Uploads} from '../uploads/uploads.ts'
import type {Accepted} from './accepted.ts'
import {createStoreBooking} from './booking/store-booking.ts'
import {findForm, type FoundForm} from './find-form.ts'
import {forwardLead, type ForwardOptions} from './forward-lead.ts'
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
    counter?: {lead: (request: Request, lead: CountedLead) => Promise<void>}
  }

/** `submit` is the one function by which any form is stored. It throws a `Refusal` if it was not. */
export function createSubmit(options: SubmitOptions) {
  const storeBooking = createStoreBooking(options)

  async function store(accepted: Accepted, sender: Sender) {
    const {formType, origin, appointment} = accepted.form
    if (options.unstored) return forwardLead(accepted, options)
    if (formType === 'newsletter') return storeSubscriber(accepted, options)
    const isBooking = formType === 'consultation'
    const outcome = await (isBooking
      ? storeBooking(accepted, sender)
      : storeLead(formType, accepted, options))
    if (outcome !== 'new' || accepted.spamReason) return
    const {source, language} = accepted
    const form = origin?.formTitle ?? appointment?.title ?? (isBooking ? 'Consultation' : 'Contact')
    await options.counter?.lead(sender.request, {form, isBooking, source, language})
  }

  const formOf = async (input: UnknownRecord, {language}: Locale) =>
    findForm(input, await options.scopeIn(language))

  async function downloadFor({givesFile, origin}: FoundForm, values: FormValues) {
    if (!givesFile || !origin) return undefined
    const file = await findGivenFile(origin, options)
    if (!file) {
      options.log.error(
        `The form ${origin.formVersion} has no file to give, so staff must answer its sender.`,
      )
      return undefined
    }
    return {token: keyFor(options.secret, 'download', origin.formVersion, values), name: file.name}
  }

  async function submit(
    input: UnknownRecord,
    uploads: Uploads,
    sender: Sender,
  ): Promise<Sequel & {ignored: string[]}> {
    const {pageUrl, locale, language} = sender
    const [form, hours] = await Promise.all([
      formOf(input, locale),
      options.client.fetch<unknown>(SCHEDULE_QUERY),
    ])
    const schedule = scheduleOf(hours, form.appointment?.id)
    const {questions, next} = form
    const {values, errors, attached, claimed} = checkWithUploads(questions, input, uploads, locale)
    const faults = Object.entries(errors).map(([field, problem]) => `${field}: ${problem}`)
    if (faults.length > 0) throw new Refusal(400, faults.join(' '), errors)
    // Staff eased a limit while the file was on its way.
    if (attached.some(({stored}) => !stored)) throw new Refusal(409, locale.words.form.failed)

    const spamReason =
      stringAt(input, TRAP_FIELD) && 'A field that people cannot see was filled in.'
    const [source, visitorZone] = [readSource(input, pageUrl), readZone(input)]
    const download = await downloadFor(form, values)
    const answered = {form, values, attached, download, network: networkOf(sender.address)}
    await store({...answered, schedule, spamReason, source, visitorZone, locale, language}, sender)
    return {
      next,
      download: download && !spamReason ? downloadLink(download, locale) : undefined,
      ignored: [...unknownFields(input, questions), ...claimed],
    }
  }

  return {formOf, submit}
}
