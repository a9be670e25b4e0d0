import {getRawBodyWeb, type RawBodyError} from 'raw-body'
import {INCIDENTAL} from '../../../../schemas/forms/read-questions.ts'
import {gather, tidy} from '../../../../schemas/forms/rules.ts'
import {campaignOf, SOURCE_LABELS} from '../../../../schemas/forms/source.ts'
import {ZONE_FIELD, type FormValues, type Question} from '../../../../schemas/forms/spec.ts'
import type {Locale} from '../../../../schemas/languages/locale.ts'
import {isTimeZone} from '../../../../schemas/rules/dates.ts'
import {isRecord, stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {FORM_LIMITS} from './limits.ts'
import {Refusal} from './refusal.ts'

const LONGEST_SOURCE = 500

async function readText({body}: Request, {words, say}: Locale): Promise<string> {
  const limit = FORM_LIMITS.bodyBytes
  if (!body) return ''
  return getRawBodyWeb(body, {limit, encoding: 'utf-8'}).catch((error: RawBodyError) => {
    if (error.status !== 413) throw error
    // Left half read, it would block the connection's next request.
    body.pipeTo(new WritableStream()).catch(() => undefined)
    throw new Refusal(413, say(words.refusals.tooBig, {size: limit / 1000}))
  })
}

/** Whatever the Content-Type: Supabase's client sends JSON that is already a string as text/plain. */
export async function readJson(request: Request, locale: Locale): Promise<UnknownRecord> {
  const text = await readText(request, locale)
  try {
    const parsed: unknown = JSON.parse(text)
    if (isRecord(parsed)) return parsed
  } catch {
    throw new Refusal(400, 'The body is not valid JSON.')
  }
  throw new Refusal(400, 'The body must be a JSON object.')
}

export const readFormFields = async (request: Request, locale: Locale): Promise<FormValues> =>
  gather(new URLSearchParams(await readText(request, locale)))

/** What the browser says of the visit or, without JavaScript, what the page's address shows. */
export function readSource(input: UnknownRecord, pageUrl: string | undefined) {
  const url = URL.parse(pageUrl ?? '')
  const given = {...(url && {page: url.pathname, ...campaignOf(url.searchParams)}), ...input}
  const entries = Object.keys(SOURCE_LABELS).flatMap((name) => {
    const value = stringAt(given, name)
    return value ? [[name, tidy(value.slice(0, LONGEST_SOURCE))] as const] : []
  })
  return Object.fromEntries(entries)
}

export function readZone(input: UnknownRecord) {
  const zone = stringAt(input, ZONE_FIELD)
  return zone && isTimeZone(zone) ? zone : undefined
}

/** The names in a submission that mean nothing to its form. */
export const unknownFields = (input: UnknownRecord, questions: Question[]) =>
  Object.keys(input).filter(
    (name) => !INCIDENTAL.includes(name) && questions.every((each) => each.name !== name),
  )
