// The rules of the three forms. The browser and the server both run exactly this.
import type {Words} from '../languages/catalogues/en.ts'
import {say} from '../languages/say.ts'
import {isCalendarDay} from '../rules/dates.ts'
import {stringAt, type UnknownRecord} from '../rules/records.ts'

export type FormType = 'contact' | 'consultation' | 'newsletter'
export type FormValues = Record<string, string>
/** A message for each field at fault, by the field's name. */
export type FieldErrors = Record<string, string>

/** The values that the choice fields accept, which staff edit. */
export type FormChoices = Record<'projectType' | 'budget' | 'preferredTime', readonly string[]>

export const SUBMIT_PATH = '/functions/v1/submit-form'

/** Hidden from people, and named so that no browser fills it in. A value marks the sender as a bot. */
export const TRAP_FIELD = 'hp_topic'

/** Any form may say in which time zone its sender is. */
export const ZONE_FIELD = 'timeZone'

/** Any form may say in which of the site's languages it was filled in. */
export const LANGUAGE_FIELD = 'language'

export interface FieldRule {
  label: keyof Words['fields']
  /** What to say when it is empty. Optional fields have none. */
  missing?: keyof Words['faults']
  longest: number
  multiline?: boolean
}

const name = {label: 'name', missing: 'noName', longest: 200} as const
const email = {label: 'email', missing: 'noEmail', longest: 254} as const
const message = {longest: 10_000, multiline: true}

export const FORM_FIELDS = {
  contact: {
    name,
    email,
    subject: {label: 'subject', missing: 'noSubject', longest: 300},
    message: {...message, label: 'message', missing: 'noMessage'},
  },
  consultation: {
    preferredDate: {label: 'date', missing: 'noDate', longest: 40},
    preferredTime: {label: 'time', missing: 'noTime', longest: 40},
    name: {...name, label: 'fullName'},
    email: {...email, label: 'emailAddress'},
    phone: {label: 'phone', longest: 50},
    company: {label: 'company', longest: 200},
    projectType: {label: 'projectType', missing: 'noProjectType', longest: 100},
    budget: {label: 'budget', longest: 100},
    message: {...message, label: 'details'},
  },
  newsletter: {email},
} satisfies Record<FormType, Record<string, FieldRule>>

export const isFormType = (value: unknown): value is FormType =>
  typeof value === 'string' && Object.hasOwn(FORM_FIELDS, value)

// No space, quote, comma or bracket, so an address can never be read as several in a mail header.
const ATOM = String.raw`[^\s@<>()[\],;:"\\.]+`
const LABEL = String.raw`(?!-)[\p{L}\p{M}\p{N}-]+(?<!-)`
const EMAIL = new RegExp(`^${ATOM}(\\.${ATOM})*@(${LABEL}\\.)+(?=..)${LABEL}$`, 'u')

export const isEmail = (text: string) => EMAIL.test(text)

export function tidy(text: string, multiline = false) {
  const lines = text.toWellFormed().replace(/\r\n?/g, '\n')
  return (multiline ? lines.replace(/[^\P{Cc}\n\t]/gu, '') : lines.replace(/\p{Cc}+/gu, ' ')).trim()
}

interface Checking {
  choices: FormChoices
  words: Words['faults']
  language: string
}

function problemWith(field: string, value: string, rule: FieldRule, checking: Checking) {
  const {choices, words, language} = checking
  if (!value) return rule.missing && words[rule.missing]
  if (value.length > rule.longest)
    return say(language, words.tooLong, {most: String(rule.longest), length: String(value.length)})
  if (field === 'email' && !isEmail(value)) return value.includes('@') ? words.badEmail : words.noAt
  if (field === 'preferredDate' && !isCalendarDay(value)) return words.badDate
  const allowed = Object.entries(choices).find(([key]) => key === field)?.[1]
  return allowed && !allowed.includes(value)
    ? say(language, words.badChoice, {choices: allowed.join(', ')})
    : undefined
}

/** A form's fields, tidied, and what is wrong with them. Any other input is ignored. */
export function checkForm(formType: FormType, input: UnknownRecord, checking: Checking) {
  const values: FormValues = {}
  const errors: FieldErrors = {}
  for (const [field, rule] of Object.entries<FieldRule>(FORM_FIELDS[formType])) {
    const value = tidy(stringAt(input, field) ?? '', rule.multiline)
    const isText = typeof (input[field] ?? '') === 'string'
    const problem = isText ? problemWith(field, value, rule, checking) : checking.words.notText
    if (problem) errors[field] = problem
    values[field] = value
  }
  return {values, errors}
}
