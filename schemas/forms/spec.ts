// A form as it is asked and checked. Browsers get all of this, so nothing here is private.
import type {Link} from '../values/resolved.ts'

export type QuestionKind =
  | 'text'
  | 'longText'
  | 'email'
  | 'phone'
  | 'number'
  | 'date'
  | 'choice'
  | 'choices'
  | 'consent'
  | 'file'

export interface Choice {
  value: string
  label: string
}

export interface Question {
  /** What its answer is sent and stored under. */
  name: string
  kind: QuestionKind
  label: string
  help?: string
  required?: boolean
  /** What to say when it is left empty. */
  missing?: string
  /** In characters. */
  longest?: number
  /** Of a number, a date, or how many choices or files. */
  min?: number | string
  max?: number | string
  options?: Choice[]
  /** A dropdown, and not a button for each option. */
  isList?: boolean
  /** A file's, in lower case and with no dot. */
  extensions?: string[]
  /** Of each file. */
  megabytes?: number
  autoComplete?: string
  /** It is asked only if an earlier one has one of these values or, with none listed, any. */
  when?: {name: string; values: string[]}
  /** From 0. */
  step?: number
}

/** The first three are the released bodies of the API. Every form of staff's own is a `form`. */
export type FormType = 'contact' | 'consultation' | 'newsletter' | 'form'

export interface FormSpec {
  formType: FormType
  /** That of its published document, if it has one. */
  id?: string
  questions: Question[]
  /** Their titles, which may be empty. A form with fewer than two has no steps. */
  steps?: string[]
  success: {title: string; text: string}
}

/** What follows once a form is stored, besides its message. */
export interface Sequel {
  /** A page to go to. */
  next?: string
  download?: Link
}

export type FormValues = Record<string, string | string[]>

/** A message for each field at fault, by the field's name. */
export type FieldErrors = Record<string, string>

export const SUBMIT_PATH = '/functions/v1/submit-form'

/** Hidden from people, and named so that no browser fills it in. A value marks the sender as a bot. */
export const TRAP_FIELD = 'hp_topic'

/** Any form may say in which time zone its sender is. */
export const ZONE_FIELD = 'timeZone'

/** Any form may say in which of the site's languages it was filled in. */
export const LANGUAGE_FIELD = 'language'

/** Names the form's document. */
export const FORM_FIELD = 'form'

export const MEGABYTE = 1_000_000
