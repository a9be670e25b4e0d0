import {readQuestions, type KeyedQuestion} from '../forms/read-questions.ts'
import type {FormSpec} from '../forms/spec.ts'
import {asksEmail, asksName, contactFormIn} from '../forms/standard-forms.ts'
import type {Words} from '../languages/catalogues/en.ts'
import type {PickerSetup} from './picker.ts'

/** A kind of appointment as a page offers it. */
export interface Offer {
  /** That of the original, whichever version is read. */
  id: string
  title: string
  /** Such as "45 minutes". */
  length: string
  place?: string
  spec: FormSpec
  picker: PickerSetup
  /** The language of its words, if that is not the reader's. */
  writtenIn?: string
}

export const minutesIn = (language: string, minutes: number) =>
  minutes.toLocaleString(language, {style: 'unit', unit: 'minute', unitDisplay: 'long'})

/** A booking needs a name and an address, so they are asked whatever staff have done to the questions. */
export function withNameAndEmail(questions: KeyedQuestion[], words: Words): KeyedQuestion[] {
  const own = [questions.find(asksName), questions.find(asksEmail)]
  const isTaken = (name: string) => questions.some((each) => each.name === name)
  const added = readQuestions(contactFormIn(words).fields)
    .questions.slice(0, own.length)
    .filter((_, index) => !own[index])
    // No code of staff's own starts with a capital.
    .map((each) => (isTaken(each.name) ? {...each, name: each.name.toUpperCase()} : each))
  const insisted = questions.map((each) =>
    own.includes(each) ? {...each, required: true, when: undefined} : each,
  )
  return [...added, ...insisted]
}
