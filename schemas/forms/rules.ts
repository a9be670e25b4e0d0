// The rules of every form. The browser and the server both run exactly this.
import type {Words} from '../languages/catalogues/en.ts'
import {say, type Message, type Values} from '../languages/say.ts'
import {formatDay, isCalendarDay} from '../rules/dates.ts'
import {valueAt, type UnknownRecord} from '../rules/records.ts'
import {MEGABYTE, type FieldErrors, type FormValues, type Question} from './spec.ts'

// No space, quote, comma or bracket, so an address can never be read as several in a mail header.
const ATOM = String.raw`[^\s@<>()[\],;:"\\.]+`
const LABEL = String.raw`(?!-)[\p{L}\p{M}\p{N}-]+(?<!-)`
const EMAIL = new RegExp(`^${ATOM}(\\.${ATOM})*@(${LABEL}\\.)+(?=..)${LABEL}$`, 'u')

export const isEmail = (text: string) => EMAIL.test(text)

export function tidy(text: string, multiline = false) {
  const lines = text.toWellFormed().replace(/\r\n?/g, '\n')
  return (multiline ? lines.replace(/[^\P{Cc}\n\t]/gu, '') : lines.replace(/\p{Cc}+/gu, ' ')).trim()
}

/** As `-1234.5`, from however the language writes it. Undefined if it is no number. */
function numberIn(typed: string, language: string) {
  const plain = typed
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\s'’٬]/g, '')
    .replace('٫', '.')
    .replace('−', '-')
  const thousands = (1.5).toLocaleString(language).includes(',') ? '.' : ','
  const isGrouped = new RegExp(`^-?[1-9]\\d{0,2}([${thousands}]\\d{3})+([^${thousands}\\d]\\d+)?$`)
  const text = (isGrouped.test(plain) ? plain.replaceAll(thousands, '') : plain).replace(',', '.')
  return /^-?\d{0,15}\.?\d{1,15}$/.test(text) ? String(Number(text)) : undefined
}

interface Checking {
  words: Words['faults']
  language: string
}

type Fault = [Message, Values?] | undefined | false

function outside(
  {min, max}: Question,
  value: number | string,
  below: Message,
  above: Message,
): Fault {
  if (min !== undefined && value < min) return [below, {count: min}]
  return max !== undefined && value > max && [above, {count: max}]
}

const unoffered = ({options = []}: Question, picked: string[], {words}: Checking): Fault =>
  picked.some((each) => !options.some(({value}) => value === each)) && [
    words.badChoice,
    {choices: options.map(({value}) => value).join(', ')},
  ]

function faultInText(question: Question, text: string, checking: Checking): Fault {
  const {kind, longest = 300} = question
  const {words, language} = checking
  if (text.length > longest)
    return [words.tooLong, {most: String(longest), length: String(text.length)}]
  if (kind === 'email') return !isEmail(text) && [text.includes('@') ? words.badEmail : words.noAt]
  if (kind === 'phone') return !/(\p{Nd}.*){5}/u.test(text) && [words.badPhone]
  if (kind === 'choice') return unoffered(question, [text], checking)
  if (kind === 'date') {
    const fault = isCalendarDay(text)
      ? outside(question, text, words.tooEarly, words.tooLate)
      : true
    return fault === true
      ? [words.badDate]
      : fault && [fault[0], {day: formatDay(String(fault[1]?.count), language)}]
  }
  if (kind !== 'number') return undefined
  const number = numberIn(text, language)
  return number
    ? outside(question, Number(number), words.tooSmall, words.tooLarge)
    : [words.badNumber]
}

function faultInFiles(
  question: Question,
  files: {name: string; size: number}[],
  {words}: Checking,
): Fault {
  const {extensions = [], megabytes = 0} = question
  for (const {name, size} of files) {
    if (!extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`)))
      return [words.badKind, {name, kinds: extensions.join(', ').toUpperCase()}]
    if (size > megabytes * MEGABYTE) return [words.fileTooBig, {name, size: megabytes}]
    if (size === 0) return [words.emptyFile, {name}]
  }
  return outside(question, files.length, words.noAnswer, words.tooManyFiles)
}

/** One answer as it is stored, and what is wrong with it if it is not empty. */
function read(question: Question, given: unknown, checking: Checking): [string | string[], Fault] {
  const {kind} = question
  const {words, language} = checking
  const all = [given ?? []].flat()
  if (kind === 'file') {
    // A browser sends a nameless file for a field that was left alone.
    const files = all
      .map((file) => ({name: valueAt(file, 'name'), size: Number(valueAt(file, 'size'))}))
      .flatMap(({name, size}) => (name && typeof name === 'string' ? {name, size} : []))
    return [files.map(({name}) => name), faultInFiles(question, files, checking)]
  }
  if (kind === 'consent')
    return [all.some((each) => each === true || each === 'yes') ? 'yes' : '', false]
  if (kind === 'number' && typeof given === 'number')
    return [String(given), outside(question, given, words.tooSmall, words.tooLarge)]
  if (kind === 'choices') {
    const picked = [...new Set(all.filter((each) => each !== '').map(String))]
    return [
      picked,
      unoffered(question, picked, checking) ||
        outside(question, picked.length, words.tooFew, words.tooMany),
    ]
  }
  const typed = given ?? ''
  if (typeof typed !== 'string') return ['?', [words.notText]]
  const text = tidy(typed, kind === 'longText')
  return [
    (kind === 'number' && numberIn(text, language)) || text,
    faultInText(question, text, checking),
  ]
}

/**
 * The answers to the questions that are asked, tidied, and what is wrong with them. One whose condition
 * does not hold has no value, and so brings on no later one. Any other input is ignored.
 */
export function checkForm(questions: Question[], input: UnknownRecord, checking: Checking) {
  const values: FormValues = {}
  const errors: FieldErrors = {}
  const {words, language} = checking
  for (const question of questions) {
    const {name, kind, when, required, missing} = question
    const isWanted = (each: string) => each && (!when?.values.length || when.values.includes(each))
    if (when && ![values[when.name] ?? []].flat().some(isWanted)) continue
    const [value, fault] = read(question, input[name], checking)
    values[name] = value
    if (value.length > 0 && fault) errors[name] = say(language, ...fault)
    if (value.length === 0 && required)
      errors[name] =
        missing ??
        (kind === 'consent' ? words.noConsent : kind === 'file' ? words.noFile : words.noAnswer)
  }
  return {values, errors}
}

/** A form's entries, with a list for each name that comes more than once. */
export function gather<Value>(entries: Iterable<[string, Value]>) {
  return Object.fromEntries(
    [...Map.groupBy(entries, ([name]) => name)].map(([name, same]): [string, Value | Value[]] => {
      const values = same.map(([, value]) => value)
      const [first, second] = values
      return [name, first !== undefined && second === undefined ? first : values]
    }),
  )
}
