import type {Asked} from '../../../../schemas/forms/answers.ts'
import {FORM_FIELD, type FormType, type Sequel} from '../../../../schemas/forms/spec.ts'
import {contactFormIn, newsletterForm} from '../../../../schemas/forms/standard-forms.ts'
import {stringAt, valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {loadFormSettings} from '../../content/resolve/form-setup.ts'
import {originalIdOf, specOf} from '../../content/resolve/forms.ts'
import {linkToSuccessor} from '../../content/resolve/links.ts'
import type {Scope} from '../../content/resolve/scope.ts'
import {findBookingForm} from './booking/find-booking-form.ts'
import {Refusal} from './refusal.ts'

/** The published form that a submission is checked against. */
export interface FoundForm {
  formType: FormType
  questions: Asked[]
  /** What its lead keeps of a form that is a document. */
  origin?: {form: string; formVersion: string; formTitle: string}
  /** The kind that it books, unless that is the standard consultation. */
  appointment?: {id: string; title: string; place?: string}
  acknowledges: boolean
  /** Whether its senders are given its file. */
  givesFile?: boolean
  next?: Sequel['next']
}

async function ownForm(id: string, scope: Scope): Promise<FoundForm | undefined> {
  const {source} = scope
  const stored = await source.document(id)
  if (stored?._type !== 'form') return undefined
  const {spec, questions} = await specOf(stored, scope)
  const form = originalIdOf(stored) ?? id
  const formTitle =
    stringAt(await source.document(form), 'title') ?? stringAt(stored, 'title') ?? form
  const page = stored.sequel === 'page' && stringAt(stored, 'page', '_ref')
  return {
    formType: spec.formType,
    questions,
    origin: {form, formVersion: id, formTitle},
    acknowledges: valueAt(stored, 'acknowledge') !== false,
    givesFile: stored.sequel === 'file',
    next: page ? (await linkToSuccessor(page, scope))?.link.href : undefined,
  }
}

/** A body that names no form is one of the released three, whatever staff have done to the contact form. */
export async function findForm(input: UnknownRecord, scope: Scope): Promise<FoundForm> {
  const id = stringAt(input, FORM_FIELD)
  const own = id && (await ownForm(id, scope))
  if (own) return own
  const {formType} = input
  const {words} = scope.locale
  // A released body may hold any other key. The site's own forms name their section.
  if (id && (input.section || (formType ?? 'form') === 'form'))
    throw new Refusal(410, words.refusals.formGone)
  if (formType === 'contact')
    return {
      formType,
      questions: (await specOf(contactFormIn(words), scope)).questions,
      acknowledges: true,
    }
  if (formType === 'consultation') return findBookingForm(input, scope)
  const {setup} = await loadFormSettings(scope)
  if (formType === 'newsletter') return {...newsletterForm(setup, words), acknowledges: false}
  throw new Refusal(
    400,
    'formType must be contact, consultation or newsletter, or form must name a form.',
  )
}
