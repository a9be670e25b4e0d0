import {APPOINTMENT_FIELD} from '../../../../schemas/booking/defaults.ts'
import {readQuestions} from '../../../../schemas/forms/read-questions.ts'
import {FORM_FIELD, type FormValues, type Question} from '../../../../schemas/forms/spec.ts'
import {consultationQuestions, contactFormIn} from '../../../../schemas/forms/standard-forms.ts'
import type {Words} from '../../../../schemas/languages/catalogues/en.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import type {Outline} from '../../content/source/outline.ts'
import {unknownFields} from './read-input.ts'

/** What a submission was asked, as far as is known without the store. The rest goes by its name. */
export function knownQuestions(values: FormValues, outline: Outline, words: Words): Question[] {
  const id = stringAt(values, FORM_FIELD) ?? stringAt(values, APPOINTMENT_FIELD)
  const stored = id ? outline.get(id) : values.formType === 'contact' && contactFormIn(words)
  const isStandard = !id && values.formType === 'consultation'
  const known = isStandard
    ? consultationQuestions({times: [], projectTypes: [], budgets: []}, words)
    : readQuestions(stored && stored.fields).questions
  const others = unknownFields(values, known)
  const labelOf = (name: string) => stringAt(words.fields, name) ?? name
  return [
    ...known,
    ...others.map((name): Question => ({name, label: labelOf(name), kind: 'longText'})),
  ]
}
