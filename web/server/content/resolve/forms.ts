import {readQuestions, withoutKeys, type Reader} from '../../../../schemas/forms/read-questions.ts'
import type {FormSpec} from '../../../../schemas/forms/spec.ts'
import {CONTACT_FORM_ID, contactFormIn} from '../../../../schemas/forms/standard-forms.ts'
import {fillPlaceholders} from '../../../../schemas/rules/placeholders.ts'
import {stringAt, valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {loadFormSettings} from './form-setup.ts'
import {reject, tokenOf, type Resolver, type Scope} from './scope.ts'
import {versionOf, writtenIn} from './versions.ts'

export const readerOf = ({facts, keepsFiles}: Scope): Reader => ({
  text: (stored) => fillPlaceholders(stored, facts),
  code: tokenOf,
  withoutFiles: !keepsFiles,
})

/** A form and its translations are one form to the Inbox. */
export const originalIdOf = (stored: UnknownRecord) =>
  tokenOf(stored.translationOf) ?? tokenOf(stored._id)

/** A stored form as it is asked. With no `_id`, it is the standard contact form. */
export async function specOf(stored: UnknownRecord, scope: Scope) {
  const reader = readerOf(scope)
  const {questions, steps} = readQuestions(stored.fields, reader)
  const [title, text = ''] = [stringAt(stored, 'successTitle'), stringAt(stored, 'successText')]
  const standard = (await loadFormSettings(scope)).setup.success.contact
  const spec: FormSpec = {
    formType: (originalIdOf(stored) ?? CONTACT_FORM_ID) === CONTACT_FORM_ID ? 'contact' : 'form',
    id: tokenOf(stored._id),
    questions: withoutKeys(questions),
    steps: steps.length > 1 ? steps : undefined,
    success: {
      title: title ? reader.text(title) : standard.title,
      text: title || text ? reader.text(text) : standard.text,
    },
  }
  return {spec, questions}
}

export const resolveForm: Resolver = async (_shape, value, scope) => {
  const id = tokenOf(valueAt(value, '_ref')) ?? CONTACT_FORM_ID
  const found = await versionOf(id, scope)
  const own = found?._type === 'form' ? found : undefined
  const stored = own ?? (id === CONTACT_FORM_ID ? contactFormIn(scope.locale.words) : undefined)
  if (!stored) return undefined
  const {spec} = await specOf(stored, scope)
  if (spec.questions.length === 0) return reject(scope, 'is a form with no fields')
  return {...spec, writtenIn: own && writtenIn(own, scope)}
}
