// Forms and mail starts with our English. For as long as a text is still that, it follows the language.
import {en, type Words} from '../languages/catalogues/en.ts'
import {listAt, stringAt, valueAt, type UnknownRecord} from '../rules/records.ts'
import {isVisitorMail, standardMail, VISITOR_MAILS} from './mail-wording.ts'

const ANSWERS = ['contact', 'consultation', 'booked', 'newsletter'] as const

export type Answer = (typeof ANSWERS)[number]

export const standardAnswer = (name: Answer, {answers}: Words) => ({
  title: answers[`${name}Title`],
  text: answers[`${name}Text`],
})

export const standardChoices = ({choices}: Words) => ({
  projectTypes: {new: choices.new, existing: choices.existing, other: choices.other},
  budgets: {
    small: choices.small,
    medium: choices.medium,
    large: choices.large,
    'not-sure': choices.notSure,
  },
})

/** What staff wrote or, if that is nothing or our English, ours in the reader's language. */
export const writtenOr = (written: unknown, english: unknown, ours: string) =>
  (written !== english && stringAt(written)) || ours

function standardTexts(words: Words) {
  const mails = Object.keys(VISITOR_MAILS).filter(isVisitorMail)
  const texts: (readonly [string, Record<string, string>])[] = [
    ...ANSWERS.map((name) => [name, standardAnswer(name, words)] as const),
    ...mails.map((name) => [name, standardMail(name, words)] as const),
  ]
  return Object.fromEntries(texts)
}

function choicesIn(list: 'projectTypes' | 'budgets', stored: unknown, own: unknown, words: Words) {
  const [english, ours] = [standardChoices(en)[list], standardChoices(words)[list]]
  const listed = listAt(stored, list)
  const all = listed.length > 0 ? listed : Object.keys(english).map((value) => ({value}))
  return all.map((choice) => {
    const value = stringAt(choice, 'value') ?? ''
    const translated = listAt(own, list).find((each) => valueAt(each, 'value') === value)
    const label = stringAt(translated, 'label') ?? stringAt(choice, 'label')
    return {
      _key: stringAt(choice, '_key') ?? value,
      value,
      label: writtenOr(label, valueAt(english, value), stringAt(ours, value) ?? label ?? ''),
    }
  })
}

/**
 * Forms and mail for one language. `own` is its translation, or for the original language the same as
 * `stored`. The choices' codes are facts, and always come from `stored`.
 */
export function formSettingsIn(stored: unknown, own: unknown, words: Words): UnknownRecord {
  const english = standardTexts(en)
  const texts = Object.entries(standardTexts(words)).map(([name, parts]) => [
    name,
    Object.fromEntries(
      Object.entries(parts).map(([part, ours]) => [
        part,
        writtenOr(valueAt(own, name, part), english[name]?.[part], ours),
      ]),
    ),
  ])
  return {
    _id: valueAt(own ?? stored, '_id'),
    ...Object.fromEntries(texts),
    projectTypes: choicesIn('projectTypes', stored, own, words),
    budgets: choicesIn('budgets', stored, own, words),
    privacyNote: valueAt(own, 'privacyNote') ?? valueAt(stored, 'privacyNote'),
  }
}
