// The rules of the three forms. The browser and the server both run exactly this.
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

export interface FieldRule {
  label: string
  /** What to say when it is empty. Optional fields have none. */
  missing?: string
  longest: number
  multiline?: boolean
}

const name = {label: 'Name', missing: 'Tell us your name.', longest: 200}
const email = {label: 'Email', missing: 'Tell us your email address.', longest: 254}
const message = {longest: 10_000, multiline: true}

export const FORM_FIELDS = {
  contact: {
    name,
    email,
    subject: {label: 'Subject', missing: 'Say what it is about.', longest: 300},
    message: {...message, label: 'Message', missing: 'Write your message.'},
  },
  consultation: {
    preferredDate: {label: 'Preferred Date', missing: 'Choose a date.', longest: 40},
    preferredTime: {label: 'Preferred Time', missing: 'Choose a time.', longest: 40},
    name: {...name, label: 'Full Name'},
    email: {...email, label: 'Email Address'},
    phone: {label: 'Phone Number', longest: 50},
    company: {label: 'Company Name', longest: 200},
    projectType: {label: 'Project Type', missing: 'Choose a project type.', longest: 100},
    budget: {label: 'Estimated Budget', longest: 100},
    message: {...message, label: 'Project Details'},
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

function problemWith(field: string, value: string, rule: FieldRule, choices: FormChoices) {
  if (!value) return rule.missing
  if (value.length > rule.longest) {
    return `Keep this to ${rule.longest} characters. It now has ${value.length}.`
  }
  if (field === 'email' && !isEmail(value)) {
    return `${value.includes('@') ? 'Check the address' : 'Add an @'}, as in jordan@example.com`
  }
  if (field === 'preferredDate' && !isCalendarDay(value)) return 'Write the date as YYYY-MM-DD.'
  const allowed = Object.entries(choices).find(([key]) => key === field)?.[1]
  return allowed && !allowed.includes(value) ? `Choose one of: ${allowed.join(', ')}.` : undefined
}

/** A form's fields, tidied, and what is wrong with them. Any other input is ignored. */
export function checkForm(formType: FormType, input: UnknownRecord, choices: FormChoices) {
  const values: FormValues = {}
  const errors: FieldErrors = {}
  for (const [field, rule] of Object.entries<FieldRule>(FORM_FIELDS[formType])) {
    const value = tidy(stringAt(input, field) ?? '', rule.multiline)
    const isText = typeof (input[field] ?? '') === 'string'
    const problem = isText ? problemWith(field, value, rule, choices) : 'This must be text.'
    if (problem) errors[field] = problem
    values[field] = value
  }
  return {values, errors}
}
