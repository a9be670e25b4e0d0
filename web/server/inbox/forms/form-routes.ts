import {Hono, type Context} from 'hono'
import {SUBMIT_PATH, type FormValues} from '../../../../schemas/forms/spec.ts'
import {IN_ENGLISH, type Locale} from '../../../../schemas/languages/locale.ts'
import {valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Submission, View} from '../../../ui/view.ts'
import type {ContentOptions} from '../../content/resolve/create-scope.ts'
import {loadView} from '../../content/view/load-view.ts'
import {NO_STORE} from '../../base/headers.ts'
import {personalPage} from '../../render/personal-page.ts'
import type {SiteAssets} from '../../render/built-assets.ts'
import type {SiteModel} from '../../render/site-model.ts'
import type {ForwardOptions} from './forward-lead.ts'
import type {InboxOptions} from '../records/inbox.ts'
import {slotRoutes} from './booking/slot-routes.ts'
import {keepTextPage} from './keep-text-page.tsx'
import {knownQuestions} from './known-questions.ts'
import {readFormFields, readJson} from './read-input.ts'
import {Refusal} from './refusal.ts'
import {languageFor, thatOfForm, type SenderOptions} from './sender.ts'
import {createSubmit, type SubmitOptions} from './submit.ts'

export interface FormOptions extends ContentOptions, InboxOptions, ForwardOptions {
  model: SiteModel
  assets: SiteAssets
  addressOf: (context: Context) => string
}

/** Whether the page still has the section that was sent, with the same form in it. */
function holdsForm({route}: View, {section, formType, form, appointment}: FormValues) {
  const sections = [
    ...('sections' in route ? route.sections : []),
    ...('ending' in route ? route.ending : []),
  ]
  const own = sections.find(({_key}) => _key === section)
  if (appointment) return valueAt(own, 'appointment', 'offer', 'id') === appointment
  if (own?._type !== 'contactForm') return own?._type === `${String(formType)}Form`
  return valueAt(own, 'form', 'id') === form
}

export function formRoutes(options: FormOptions & SenderOptions & SubmitOptions) {
  const {log, addressOf} = options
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
      const sequel = await submit(input, {address: addressOf(context), pageUrl, ...spoken})
      return {input, ...spoken, sequel, refusal: undefined}
    } catch (error) {
      return {input, ...spoken, sequel: undefined, refusal: refusalFor(error, spoken.locale)}
    }
  }

  async function postJson(context: Context) {
    const {sequel, refusal} = await receive(context, context.req.header('referer'), readJson)
    if (!sequel) throw refusal
    const {ignored, ...rest} = sequel
    return context.json(
      {success: true, ...rest, ...(ignored.length > 0 && {ignored})},
      200,
      NO_STORE,
    )
  }

  /** Without JavaScript a form posts to its own page, which comes back showing what happened. */
  async function postToPage(context: Context) {
    const {
      input: values = {},
      locale,
      home,
      refusal,
      sequel,
    } = await receive(context, context.req.url, readFormFields)
    if (sequel?.next) return context.redirect(sequel.next, 303)
    const errors = refusal?.fields ?? {}
    const problem =
      Object.keys(errors).length > 0 ? locale.words.refusals.checkFields : refusal?.message
    const submission: Submission = {values, errors, problem, download: sequel?.download}
    const status = refusal?.status ?? 200
    const outcome = await loadView(new URL(context.req.url).pathname, options).catch(
      () => undefined,
    )
    if (outcome?.status === 200 && holdsForm(outcome.view, values))
      return personalPage(context, status, {...outcome.view, submission}, options)
    const questions = knownQuestions(values, options.keeper.outline, locale.words)
    return keepTextPage(submission, status, {locale, home, questions})
  }

  const api = new Hono()
    .post(SUBMIT_PATH, postJson)
    .all(SUBMIT_PATH, (context) =>
      context.json({error: {message: 'Send a POST.'}}, 405, {...NO_STORE, allow: 'POST'}),
    )
    .route('/', slotRoutes(options))
    .onError((error, context) => {
      const {status, message, fields} = refusalFor(error, IN_ENGLISH)
      return context.json({error: {message, fields}}, status, NO_STORE)
    })
  return new Hono().route('/', api).post('*', postToPage)
}
