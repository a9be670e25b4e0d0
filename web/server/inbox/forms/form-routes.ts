import {Hono, type Context} from 'hono'
import {SUBMIT_PATH, type FormValues} from '../../../../schemas/forms/spec.ts'
import {IN_ENGLISH, type Locale} from '../../../../schemas/languages/locale.ts'
import {valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Submission, View} from '../../../ui/view.ts'
import {loadView} from '../../content/view/load-view.ts'
import {NO_STORE} from '../../base/headers.ts'
import {personalPage} from '../../render/personal-page.ts'
import type {FormOptions} from './form-options.ts'
import {slotRoutes} from './booking/slot-routes.ts'
import {attachAgain} from '../uploads/check-uploads.ts'
import {Uploads} from '../uploads/uploads.ts'
import {keepTextPage} from './keep-text-page.tsx'
import {knownQuestions} from './known-questions.ts'
import {createRateLimit, FORM_LIMITS} from './limits.ts'
import {readFormFields, readJson} from './read-input.ts'
import {isMultipart, readMultipart} from './read-multipart.ts'
import {Refusal} from './refusal.ts'
import {languageFor, thatOfForm, type SenderOptions} from './sender.ts'
import {createSubmit, type SubmitOptions} from './submit.ts'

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
  const {formOf, submit} = createSubmit(options)
  const submissions = createRateLimit(FORM_LIMITS.submissions)
  const uploadedBytes = createRateLimit(FORM_LIMITS.uploadedBytes)

  function refusalFor(error: unknown, {words}: Locale): Refusal {
    if (error instanceof Refusal) return error
    // Only the message: the client's errors hold the request, and with it the visitor's text.
    log.error(`A form could not be handled: ${error instanceof Error ? error.message : 'unknown'}`)
    return new Refusal(503, words.form.failed)
  }

  async function admit(address: string, locale: Locale) {
    await submissions.check(address, locale)
    await submissions.record(address)
  }

  /** Reads a form and stores it, or says why not. */
  async function receive<Input extends UnknownRecord>(
    context: Context,
    pageUrl: string | undefined,
    read: (request: Request, locale: Locale) => Promise<Input>,
  ) {
    const [request, address] = [context.req.raw, addressOf(context)]
    const hasFiles = isMultipart(request)
    const uploads = new Uploads(options.privateFiles)
    const spokenIn = (fields: UnknownRecord) => languageFor(thatOfForm(fields, pageUrl), options)
    const questionsFor = async (fields: FormValues) =>
      (await formOf(fields, (await spokenIn(fields)).locale)).questions
    let input: Input | FormValues | undefined
    let spoken = await spokenIn({})
    try {
      // Text alone is read first, so that a refusal can hand it back.
      if (hasFiles) {
        await uploadedBytes.check(address, spoken.locale)
        await admit(address, spoken.locale)
      }
      const {fields, failure} = hasFiles
        ? await readMultipart(request, {uploads, questionsFor})
        : {fields: await read(request, spoken.locale), failure: undefined}
      input = fields
      spoken = await spokenIn(fields)
      if (failure) throw failure(spoken.locale)
      if (!hasFiles) await admit(address, spoken.locale)
      const sequel = await submit(fields, uploads, {request, address, pageUrl, ...spoken})
      for (const {size} of uploads.all) await uploadedBytes.record(address, size)
      return {input, ...spoken, uploads, sequel, refusal: undefined}
    } catch (error) {
      const refusal = refusalFor(error, spoken.locale)
      return {input, ...spoken, uploads, sequel: undefined, refusal}
    } finally {
      await uploads.release().catch(() => log.error('An upload is left for the store to sweep.'))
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
      uploads,
      refusal,
      sequel,
    } = await receive(context, context.req.url, readFormFields)
    if (sequel?.next) return context.redirect(sequel.next, 303)
    const errors = refusal ? {...attachAgain(uploads.all, locale), ...refusal.fields} : {}
    const problem =
      Object.keys(refusal?.fields ?? {}).length > 0
        ? locale.words.refusals.checkFields
        : refusal?.message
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
