// How a text is cut into words. What counts as the same letter is the rule in schemas/rules/search.ts.
import {formsOf} from '../../../../schemas/rules/search.ts'

/** Later words are ignored. */
export const MOST_TERMS = 16
const LONGEST_WORD = 40

/** The letters of scripts that put no spaces between words, as part of a character class. */
export const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{sc=${script}}`)
  .concat('ーｰ')
  .join('')

const RUNS = new RegExp(`([${UNSPACED}]+)|[^ ${UNSPACED}]+`, 'gu')
const PLAIN = /^([a-z0-9]+)[.,:;!?]?$/i

/** One typed word. A text has it if one of its words begins with any of these. */
export type Term = string[]

/** Thai's is the first block of Unicode in which one letter says enough to search by. */
const FIRST_TELLING_LETTER = 0xe00

/** The least that must be typed of a word. One letter of an alphabet finds only itself. */
export const headOf = (word: string) =>
  word.slice(0, word.charCodeAt(0) < FIRST_TELLING_LETTER ? 2 : 1)

export const beginsWith = (word: string, form: string) =>
  word.startsWith(form) && headOf(word) === headOf(form)

/** Each letter with the next, so that no dictionary is needed to tell where a word ends. */
function pairsOf(run: string) {
  const letters = Array.from(run)
  return letters.map((letter, index) => letter + (letters[index + 1] ?? ''))
}

const runsOf = (form: string) =>
  [...form.matchAll(RUNS)].map(([run, unspaced]) =>
    unspaced ? pairsOf(run) : [run.slice(0, LONGEST_WORD)],
  )

/** The words that a text is found by. Those of "E-mail" are e, mail and email. */
export function wordsOf(text: string): string[] {
  const plain = PLAIN.exec(text)?.[1]
  if (plain) return [plain.slice(0, LONGEST_WORD).toLowerCase()]
  return [...new Set(formsOf(text).flatMap(runsOf).flat())]
}

/** How often a text has each of its words. */
export function countWords(text: string) {
  const written = new Map<string, number>()
  for (const each of text.split(/\s+/)) written.set(each, (written.get(each) ?? 0) + 1)
  const counts = new Map<string, number>()
  for (const [each, count] of written)
    for (const word of wordsOf(each)) counts.set(word, (counts.get(word) ?? 0) + count)
  return counts
}

/** The last letter of a run is in the pair before it. */
const typedWordsOf = (form = '') =>
  runsOf(form).flatMap((words) => (words.length > 1 ? words.slice(0, -1) : words))

/** What a visitor asks for. "E-mail" asks for e and mail, and email stands for either. */
export function termsOf(typed: string): Term[] {
  const terms = typed.split(/\s+/).flatMap((each) => {
    const [parts = [], joined = []] = formsOf(each).map((form) => typedWordsOf(form))
    return parts.map((part) => (joined.length === 1 ? [part, ...joined] : [part]))
  })
  return [...new Map(terms.map((term) => [term.join(), term])).values()].slice(0, MOST_TERMS)
}
