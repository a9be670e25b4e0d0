import {Hono, type Context} from 'hono'
import {SLOTS_PATH} from '../../../../schemas/booking/defaults.ts'
import {SCHEDULE_QUERY, scheduleOf} from '../../../../schemas/booking/schedule.ts'
import {availabilityOf} from '../../../../schemas/booking/slots.ts'
import {SUBMIT_PATH} from '../../../../schemas/forms/rules.ts'
import {IN_ENGLISH, type Locale} from '../../../../schemas/languages/locale.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Submission} from '../../../ui/view.ts'
import type {ContentOptions} from '../../content/resolve/create-scope.ts'
import {loadView} from '../../content/view/load-view.ts'
import {NO_STORE} from '../../base/headers.ts'
import {personalPage} from '../../render/personal-page.ts'
import type {SiteAssets} from '../../render/built-assets.ts'
import type {SiteModel} from '../../render/site-model.ts'
import type {ForwardOptions} from './forward-lead.ts'
import {loadClaims, type InboxOptions} from '../records/inbox.ts'
import {keepTextPage} from './keep-text-page.tsx'
import {readFormFields, readJson, unknownFields} from './read-input.ts'
import {Refusal} from './refusal.ts'
import {languageFor, thatOfForm, type SenderOptions} from './sender.ts'
import {createSubmit} from './submit.ts'

export interface FormOptions extends ContentOptions, InboxOptions, ForwardOptions {
  model: SiteModel
  assets: SiteAssets
  addressOf: (context: Context) => string
}

export function formRoutes(options: FormOptions & SenderOptions) {
  const {client, now, log, addressOf} = options
  const submit = createSubmit(options)

  function refusalFor(error: unknown, {words}: Locale): Refusal {
    if (error instanceof Refusal) return error
    // Only the message: the client's errors hold the request, and with it the visitor's text.
    log.error(`A form could not be handled: ${error instanceof Error ? error.message : 'unknown'}`)
    return new Refusal(503, words.form.failed)
  }

  /** Reads a form and stores it, or says why not. */
  async function receive<Input extends UnknownRecord>(
    context: Context,
    pageUrl: string | undefined,
    read: (request: Request, locale: Locale) => Promise<Input>,
  ) {
    let input: Input | undefined
    let spoken = await languageFor(thatOfForm({}, pageUrl), options)
    try {
      input = await read(context.req.raw, spoken.locale)
      spoken = await languageFor(thatOfForm(input, pageUrl), options)
      await submit(input, {address: addressOf(context), pageUrl, ...spoken})
      return {input, ...spoken, refusal: undefined}
    } catch (error) {
      return {input, ...spoken, refusal: refusalFor(error, spoken.locale)}
    }
  }

  async function postJson(context: Context) {
    const {input = {}, refusal} = await receive(context, context.req.header('referer'), readJson)
    if (refusal) throw refusal
    const ignored = unknownFields(input)
    return context.json({success: true, ...(ignored.length > 0 && {ignored})}, 200, NO_STORE)
  }

  async function getSlots(context: Context) {
    const [stored, claims] = await Promise.all([
      client.fetch<unknown>(SCHEDULE_QUERY),
      loadClaims(options),
    ])
    return context.json(availabilityOf(scheduleOf(stored), claims, now()), 200, NO_STORE)
  }

  /** Without JavaScript a form posts to its own page, which comes back showing what happened. */
  async function postToPage(context: Context) {
    const {
      input: values = {},
      locale,
      home,
      refusal,
    } = await receive(context, context.req.url, readFormFields)
    const errors = refusal?.fields ?? {}
    const problem =
      Object.keys(errors).length > 0 ? locale.words.refusals.checkFields : refusal?.message
    const submission: Submission = {values, errors, problem}
    const status = refusal?.status ?? 200
    const outcome = await loadView(new URL(context.req.url).pathname, options).catch(
      () => undefined,
    )
    const view = outcome?.status === 200 ? outcome.view : undefined
    const {section, formType} = submission.values
    const holdsForm =
      view &&
      'sections' in view.route &&
      view.route.sections.some(({_key, _type}) => _key === section && _type === `${formType}Form`)
    if (!holdsForm) return keepTextPage(submission, status, locale, home)
    return personalPage(context, status, {...view, submission}, options)
  }

  const api = new Hono()
    .post(SUBMIT_PATH, postJson)
    .all(SUBMIT_PATH, (context) =>
      context.json({error: {message: 'Send a POST.'}}, 405, {...NO_STORE, allow: 'POST'}),
    )
    .get(SLOTS_PATH, getSlots)
    .onError((error, context) => {
      const {status, message, fields} = refusalFor(error, IN_ENGLISH)
      return context.json({error: {message, fields}}, status, NO_STORE)
    })
  return new Hono().route('/', api).post('*', postToPage)
}
