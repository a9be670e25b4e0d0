// The store validates nothing, so this takes from a stored list of fields whatever can be asked.
import {APPOINTMENT_FIELD} from '../booking/defaults.ts'
import {isCalendarDay} from '../rules/dates.ts'
import {listAt, stringAt, valueAt} from '../rules/records.ts'
import {FILE_KINDS, FILE_LIMITS} from './file-kinds.ts'
import {SOURCE_LABELS} from './source.ts'
import {
  FORM_FIELD,
  LANGUAGE_FIELD,
  TRAP_FIELD,
  ZONE_FIELD,
  type Question,
  type QuestionKind,
} from './spec.ts'

export const STEP_TYPE = 'step'
export const MOST_FIELDS = 80
export const LONGEST = {text: 300, longText: 10_000, email: 254, phone: 50}
/** With more options than this, one choice is a dropdown. */
const MOST_BUTTONS = 5

const KINDS: QuestionKind[] = [
  'text',
  'longText',
  'email',
  'phone',
  'number',
  'date',
  'choice',
  'choices',
  'consent',
  'file',
]

/** A field of the kind `text` is stored as a `textField`. */
export const kindOf = (field: unknown) =>
  KINDS.find((kind) => `${kind}Field` === valueAt(field, '_type'))

/** What a submission names its form by. */
export const NAMING = ['formType', APPOINTMENT_FIELD, FORM_FIELD]

/** What forms send besides their answers. */
export const INCIDENTAL = [
  ...Object.keys(SOURCE_LABELS),
  ...NAMING,
  'section',
  'day',
  TRAP_FIELD,
  ZONE_FIELD,
  LANGUAGE_FIELD,
]

export const isUsableCode = (code: string) =>
  /^[a-z][a-zA-Z\d_-]{0,49}$/.test(code) &&
  !INCIDENTAL.includes(code) &&
  !code.startsWith('preferred') &&
  !(code in Object.prototype) &&
  // A control of this name would hide the form element's own property.
  !['id', 'reset', 'submit', 'action', 'method', 'elements'].includes(code)

/** A text with its placeholders filled, and a code without the marks of click-to-edit. */
export interface Reader {
  text: (stored: string) => string
  code: (stored: unknown) => string | undefined
  /** Set where the store cannot keep a file private, so that none is asked for. */
  withoutFiles?: boolean
}

const AS_STORED: Reader = {text: String, code: (stored) => stringAt(stored)?.trim()}

/** A question as staff have it: with the keys by which conditions and recipients refer to it. */
export type KeyedQuestion = Question & {key: string; optionKeys: string[]}

const between = (value: unknown, least: number, most: number) =>
  typeof value === 'number' && value >= least ? Math.min(value, most) : undefined

function optionsOf(field: unknown, {text, code}: Reader) {
  const all = listAt(field, 'options').flatMap((option) => {
    const [key, label] = [stringAt(option, '_key'), stringAt(option, 'label')]
    return key && label
      ? {key, value: code(valueAt(option, 'code')) ?? key, label: text(label)}
      : []
  })
  return all.filter((each) => all.find(({value}) => value === each.value) === each)
}

function limitsOf(kind: QuestionKind, field: unknown, {code}: Reader): Partial<Question> {
  const [min, max] = [valueAt(field, 'min'), valueAt(field, 'max')]
  const day = (value: unknown) => (isCalendarDay(code(value) ?? '') ? code(value) : undefined)
  if (kind === 'date') return {min: day(min), max: day(max)}
  if (kind === 'number' || kind === 'choices')
    return {min: between(min, -Infinity, Infinity), max: between(max, -Infinity, Infinity)}
  if (kind === 'email') return {longest: LONGEST.email, autoComplete: 'email'}
  if (kind === 'phone') return {longest: LONGEST.phone, autoComplete: 'tel'}
  if (kind === 'text' || kind === 'longText') {
    const longest = between(valueAt(field, 'longest'), 1, LONGEST[kind]) ?? LONGEST[kind]
    return {longest, autoComplete: code(valueAt(field, 'holds'))}
  }
  if (kind !== 'file') return {}
  const {megabytes, files} = FILE_LIMITS
  const ticked = listAt(field, 'kinds').map(code)
  const kinds = Object.entries(FILE_KINDS).filter(([name]) => ticked.includes(name))
  return {
    extensions:
      kinds.length > 0 ? kinds.flatMap(([, each]) => each.extensions) : FILE_KINDS.pdf.extensions,
    megabytes: between(valueAt(field, 'megabytes'), 0.1, megabytes.most) ?? megabytes.usual,
    max: between(max, 1, files.most) ?? files.usual,
  }
}

/** One that names no earlier field, or only options that are gone, is no condition: the field is asked. */
function conditionOf(field: unknown, earlier: KeyedQuestion[], {code}: Reader): Question['when'] {
  const source = earlier.find(({key}) => key === code(valueAt(field, 'showIf', 'field')))
  const wanted = source?.options ? listAt(field, 'showIf', 'options').map(code) : []
  const values = source?.options?.filter((_, at) => wanted.includes(source.optionKeys[at])) ?? []
  const isUsable = source && (wanted.length === 0 || values.length > 0)
  return isUsable ? {name: source.name, values: values.map(({value}) => value)} : undefined
}

export function readQuestions(fields: unknown, reader = AS_STORED) {
  const questions: KeyedQuestion[] = []
  const steps: string[] = ['']
  const unasked = new Set<string | undefined>()
  for (const [index, field] of listAt(fields).slice(0, MOST_FIELDS).entries()) {
    const [label, help, missing] = ['label', 'help', 'missing'].map((name) => {
      const stored = stringAt(field, name)
      return stored && reader.text(stored)
    })
    if (valueAt(field, '_type') === STEP_TYPE) {
      // A step with nothing in it is none.
      if ((questions.at(-1)?.step ?? -1) < steps.length - 1) steps.pop()
      steps.push(label ?? '')
    }
    const kind = kindOf(field)
    const options = kind === 'choice' || kind === 'choices' ? optionsOf(field, reader) : undefined
    if (!kind || !label || options?.length === 0) continue
    const source = reader.code(valueAt(field, 'showIf', 'field'))
    if ((kind === 'file' && reader.withoutFiles) || (source && unasked.has(source))) {
      unasked.add(stringAt(field, '_key'))
      continue
    }
    const key = stringAt(field, '_key') ?? String(index)
    const isFree = (name: string) =>
      isUsableCode(name) && questions.every((each) => each.name !== name)
    const names = [reader.code(valueAt(field, 'code')) ?? '', `field-${key}`, `field-at-${index}`]
    questions.push({
      key,
      optionKeys: options?.map((each) => each.key) ?? [],
      name: names.find(isFree) ?? `field-at-${index}-${questions.length}`,
      kind,
      label,
      help,
      missing,
      required: valueAt(field, 'required') === true,
      options: options?.map((each) => ({value: each.value, label: each.label})),
      isList: (kind === 'choice' && (options?.length ?? 0) > MOST_BUTTONS) || undefined,
      ...limitsOf(kind, field, reader),
      when: conditionOf(field, questions, reader),
      step: steps.length - 1,
    })
  }
  return {questions, steps: steps.slice(0, (questions.at(-1)?.step ?? 0) + 1)}
}

/** As browsers get them. */
export const withoutKeys = (questions: KeyedQuestion[]): Question[] =>
  questions.map(({key: _key, optionKeys: _optionKeys, ...question}) => question)
