import {SUBMIT_PATH, type FieldErrors, type FormType} from '../../../schemas/forms/rules.ts'
import type {Words} from '../../../schemas/languages/catalogues/en.ts'
import {isRecord, stringAt, valueAt, type UnknownRecord} from '../../../schemas/rules/records.ts'
import {recallVisit} from './visit.ts'

const TIMEOUT_MS = 30_000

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

/** Sends a form. Resolves to nothing once it is stored, and never rejects. */
export async function sendForm(
  formType: FormType,
  fields: UnknownRecord,
  words: Words['form'],
): Promise<Failure | undefined> {
  const fail = (problem: string, cause: unknown): Failure => {
    console.error(`The ${formType} form was not stored:`, cause)
    return {
      problem,
      toast: formType === 'consultation' ? words.problem : problem,
      errors: errorsIn(cause),
    }
  }
  try {
    const response = await fetch(SUBMIT_PATH, {
      method: 'POST',
      headers: {'content-type': 'application/json'},
      body: JSON.stringify({...recallVisit(), page: location.pathname, ...fields, formType}),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    const reply: unknown = await response.json().catch(() => undefined)
    // Not just any 200: a captive portal sends one too.
    if (valueAt(reply, 'success') === true) return undefined
    return fail(stringAt(reply, 'error', 'message') ?? words.failed, reply)
  } catch (error) {
    return fail(words.noAnswer, error)
  }
}
