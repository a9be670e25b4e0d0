import {Hono, type Context} from 'hono'
import {SLOTS_PATH} from '../../../../schemas/booking/defaults.ts'
import {SCHEDULE_QUERY, scheduleOf} from '../../../../schemas/booking/schedule.ts'
import {availabilityOf} from '../../../../schemas/booking/slots.ts'
import {SUBMIT_PATH} from '../../../../schemas/forms/rules.ts'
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
import {createSubmit} from './submit.ts'

export interface FormOptions extends ContentOptions, InboxOptions, ForwardOptions {
  model: SiteModel
  assets: SiteAssets
  addressOf: (context: Context) => string
}

export function formRoutes(options: FormOptions) {
  const {client, now, log, addressOf} = options
  const submit = createSubmit(options)

  function refusalFor(error: unknown): Refusal {
    if (error instanceof Refusal) return error
    // Only the message: the client's errors hold the request, and with it the visitor's text.
    log.error(`A form could not be handled: ${error instanceof Error ? error.message : 'unknown'}`)
    return new Refusal(503, 'Failed to submit form. Please try again later.')
  }

  async function postJson(context: Context) {
    const sender = {address: addressOf(context), pageUrl: context.req.header('referer')}
    const input = await readJson(context.req.raw)
    await submit(input, sender)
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
    const submission: Submission = {values: {}, errors: {}}
    let status = 200
    try {
      submission.values = await readFormFields(context.req.raw)
      await submit(submission.values, {address: addressOf(context), pageUrl: context.req.url})
    } catch (error) {
      const refusal = refusalFor(error)
      const atFields = Object.keys(refusal.fields).length > 0
      submission.errors = refusal.fields
      submission.problem = atFields
        ? 'Nothing was sent yet. Check the marked fields.'
        : refusal.message
      status = refusal.status
    }
    const outcome = await loadView(context.req.path, options).catch(() => undefined)
    const view = outcome?.status === 200 ? outcome.view : undefined
    const {section, formType} = submission.values
    const holdsForm =
      view &&
      'sections' in view.route &&
      view.route.sections.some(({_key, _type}) => _key === section && _type === `${formType}Form`)
    if (!holdsForm) return keepTextPage(submission, status)
    return personalPage(context, status, {...view, submission}, options)
  }

  const api = new Hono()
    .post(SUBMIT_PATH, postJson)
    .all(SUBMIT_PATH, (context) =>
      context.json({error: {message: 'Send a POST.'}}, 405, {...NO_STORE, allow: 'POST'}),
    )
    .get(SLOTS_PATH, getSlots)
    .onError((error, context) => {
      const {status, message, fields} = refusalFor(error)
      return context.json({error: {message, fields}}, status, NO_STORE)
    })
  return new Hono().route('/', api).post('*', postToPage)
}
