import {asksEmail, asksName, RELEASED_FIELDS} from './standard-forms.ts'
import type {Answer} from '../inbox/documents.ts'
import type {Locale} from '../languages/locale.ts'
import {stringAt} from '../rules/records.ts'
import type {KeyedQuestion} from './read-questions.ts'
import type {FormValues, Question} from './spec.ts'

export type Asked = Question & Partial<KeyedQuestion>

/** What a lead keeps of checked values, so that it reads as sent whatever becomes of its form. */
export function answersTo(questions: Asked[], values: FormValues, {words}: Locale) {
  return questions.flatMap((question): (Answer & {_key: string; _type: string})[] => {
    const {name, kind, label, key, options, optionKeys} = question
    const given = [values[name] ?? []].flat().filter(Boolean)
    // A consent that was asked for and not given is worth knowing.
    if (!(name in values) || (given.length === 0 && kind !== 'consent')) return []
    const places = options?.flatMap(({value}, at) => (given.includes(value) ? at : []))
    const texts = places?.map((at) => options?.[at]?.label) ?? given
    const consent = given.length > 0 ? words.fields.yes : words.fields.no
    return [
      {
        _key: name,
        _type: 'answer',
        name,
        kind: question.autoComplete === 'tel' ? 'phone' : kind,
        label,
        values: given,
        text: kind === 'consent' ? consent : texts.join(', '),
        field: key,
        options: optionKeys && places?.flatMap((at) => optionKeys[at] ?? []),
      },
    ]
  })
}

/** The contact form's released fields are read by people, so a choice is given by its label. */
export function releasedIn(
  formType: keyof typeof RELEASED_FIELDS,
  values: FormValues,
  answers: Answer[],
) {
  const valueOf = (name: string) =>
    formType === 'contact'
      ? answers.find((each) => each.name === name)?.text
      : stringAt(values, name)
  return Object.fromEntries(RELEASED_FIELDS[formType].map((name) => [name, valueOf(name)]))
}

/** Who sent a form: its first name and address, if it asks for them. */
export function senderIn(questions: Question[], values: FormValues) {
  // Even if it was left empty: a later one may be somebody else's.
  function first(test: (question: Question) => boolean) {
    const asked = questions.find((each) => each.name in values && test(each))
    return asked && stringAt(values, asked.name)
  }
  return {
    name: first(asksName),
    email: first(asksEmail),
  }
}
