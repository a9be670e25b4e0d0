import {IN_ENGLISH} from '../../../../schemas/languages/locale.ts'
import {detailsOf, linesOf} from '../../../../schemas/inbox/describe-lead.ts'
import type {Lead} from '../../../../schemas/inbox/documents.ts'
import {inboxPath, keyOf} from '../../../../schemas/inbox/ids.ts'
import {stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import {createScope, type ContentOptions} from '../../content/resolve/create-scope.ts'
import {loadFormSettings} from '../../content/resolve/form-setup.ts'
import {Undelivered, type Channel} from '../records/channel.ts'
import {answersFor, fieldsOf} from './lead-hooks.ts'

const TIMEOUT_MS = 20_000
/** The lead itself was refused, or its destination is gone. A wrong key or address can be mended. */
const FINAL_STATUSES = new Set([400, 410, 413, 422])

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** The form's own fields and no others, as the browser would have sent them. */
const payloadOf = (lead: Pick<Lead, 'formType'>) => ({
  ...fieldsOf(lead),
  formType: lead.formType,
})

async function post(url: string, body: unknown, headers: Record<string, string> = {}) {
  // The address can hold a secret, so only its host is ever named.
  const {host} = new URL(url)
  const response = await fetch(url, {
    method: 'POST',
    headers: {'content-type': 'application/json', ...headers},
    body: JSON.stringify(body),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: unknown) => {
    throw new Error(
      `${host} did not answer (${stringAt(error, 'cause', 'code') ?? stringAt(error, 'name')}).`,
    )
  })
  const text = await response.text().catch(() => '')
  const reply = parsed(text)
  // Supabase can report a failure with a 200.
  if (response.ok && !valueAt(reply, 'error') && response.headers.get('x-relay-error') !== 'true')
    return
  const reason =
    stringAt(reply, 'error', 'message') ??
    stringAt(reply, 'error') ??
    stringAt(reply, 'message') ??
    // Slack says why in plain words. A longer page could quote the address.
    /^[\w .,:-]{1,100}$/.exec(text.trim())?.[0]
  const message = `${host} answered ${response.status}${reason ? `: ${reason}` : '.'}`
  throw new Undelivered(message, FINAL_STATUSES.has(response.status))
}

export interface Backend {
  url: string
  key: string
}

export function sendToBackend({url, key}: Backend, lead: Pick<Lead, 'formType'>) {
  // Supabase's newer keys are not JWTs, and its gateway refuses them as a bearer token.
  const headers = {apikey: key, ...(!key.startsWith('sb_') && {authorization: `Bearer ${key}`})}
  return post(url, payloadOf(lead), headers)
}

export const backendChannel =
  (backend: Backend): Channel =>
  async ({lead, booking}) =>
    // It knows only the released bodies.
    lead && lead.formType !== 'form' && !booking?.appointment
      ? sendToBackend(backend, lead)
      : undefined

/** In Slack, `<!channel>` and `<url|label>` are markup. */
const escapeForSlack = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')

/** `text` is what Slack shows; the other fields are for a CRM. `id` is the same on a retry. */
export const webhookChannel =
  (url: string, content: ContentOptions): Channel =>
  async ({lead, booking}) => {
    if (!lead) return
    const link = content.siteUrl + inboxPath(lead._id)
    const {forms} = await loadFormSettings(createScope(content))
    const choices = [...forms.projectTypes, ...forms.budgets]
    const lines = linesOf(detailsOf(lead, choices), IN_ENGLISH)
    const title =
      booking && !booking.appointment
        ? 'New consultation request'
        : booking || lead.formType === 'form'
          ? `New: ${lead.formTitle}`
          : 'New message'
    await post(url, {
      text: escapeForSlack([title, lines, link].join('\n')),
      id: keyOf(lead._id),
      ...payloadOf(lead),
      form: lead.form,
      formTitle: lead.formTitle,
      answers: answersFor(lead, choices),
      startsAt: booking?.startsAt,
      ...(booking?.appointment && {minutes: booking.minutes, place: booking.place}),
      host: booking?.hostName,
      receivedAt: lead.receivedAt,
      source: lead.source,
      language: lead.language,
      url: link,
    })
  }
