import {gather} from '../../../schemas/forms/rules.ts'
import {
  SUBMIT_PATH,
  type FieldErrors,
  type FormSpec,
  type Sequel,
} from '../../../schemas/forms/spec.ts'
import type {Words} from '../../../schemas/languages/catalogues/en.ts'
import {isRecord, stringAt, valueAt} from '../../../schemas/rules/records.ts'
import {recallVisit} from './visit.ts'

const TIMEOUT_MS = 30_000
/** A phone on a poor connection sends no fewer in a millisecond. */
const SLOWEST_BYTES = 20

export interface Failure {
  /** For the form itself, where it stays. */
  problem: string
  toast: string
  errors: FieldErrors
}

function errorsIn(reply: unknown): FieldErrors {
  const fields = valueAt(reply, 'error', 'fields')
  return Object.fromEntries(
    Object.entries(isRecord(fields) ? fields : {}).map(([name, text]) => [name, String(text)]),
  )
}

/** As JSON, unless there is a file to send. */
function requestOf(data: FormData): RequestInit {
  for (const [name, value] of Object.entries({...recallVisit(), page: location.pathname}))
    if (value) data.set(name, value)
  const bytes = [...data.values()].reduce(
    (sum, each) => sum + (each instanceof File ? each.size : 0),
    0,
  )
  const signal = AbortSignal.timeout(Math.ceil(TIMEOUT_MS + bytes / SLOWEST_BYTES))
  if (bytes > 0) return {method: 'POST', body: data, signal}
  const headers = {'content-type': 'application/json'}
  return {method: 'POST', headers, body: JSON.stringify(gather(data)), signal}
}

/** Sends a form. It never rejects. */
export async function sendForm(
  {formType, questions}: FormSpec,
  data: FormData,
  words: Words['form'],
): Promise<Failure | Sequel> {
  function fail(told: string, cause: unknown): Failure {
    console.error('The form was not stored:', cause)
    const errors = errorsIn(cause)
    const isChanged = Object.keys(errors).some((name) =>
      questions.every((each) => each.name !== name),
    )
    // The server's own message names each field by its code.
    const problem = isChanged ? words.changed : Object.values(errors).join(' ') || told
    return {problem, toast: formType === 'consultation' ? words.problem : problem, errors}
  }
  try {
    const response = await fetch(SUBMIT_PATH, requestOf(data))
    const reply: (Sequel & {success?: unknown}) | undefined = await response
      .json()
      .catch(() => undefined)
    // Not just any 200: a captive portal sends one too.
    if (reply?.success === true) return {next: reply.next, download: reply.download}
    return fail(stringAt(reply, 'error', 'message') ?? words.failed, reply)
  } catch (error) {
    return fail(words.noAnswer, error)
  }
}
