import {isList, isRecord} from '../documents/document.ts'

const WORD = String.raw`[\p{L}\p{N}]`
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u
/** Portable Text's bookkeeping, which would make every post match "normal" or "strong". */
const BLOCK_FIELDS = new Set(['style', 'marks', 'listItem'])

function collect(value: unknown, texts: string[]): void {
  if (typeof value === 'string') texts.push(value)
  else if (isList(value)) for (const item of value) collect(item, texts)
  else if (isRecord(value)) {
    const isBlock = value._type === 'block' || value._type === 'span'
    for (const key in value) {
      if (!key.startsWith('_') && !(isBlock && BLOCK_FIELDS.has(key))) collect(value[key], texts)
    }
  }
}

/** Every string in a value that a person wrote. */
export function textsOf(value: unknown): string[] {
  const texts: string[] = []
  collect(value, texts)
  return texts
}

const fold = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')

function compileTerm(term: string): ((text: string) => boolean) | undefined {
  const words = term.match(/[\p{L}\p{N}*]+/gu)?.filter((word) => /[^*]/.test(word))
  if (!words) return undefined
  const phrase = words
    .map((word) => word.replace(/\*+/g, `${WORD}*`))
    .join(String.raw`[^\p{L}\p{N}]+`)
  const pattern = new RegExp(
    UNSPACED_SCRIPT.test(term) ? phrase : `(?<!${WORD})${phrase}(?!${WORD})`,
    'u',
  )
  // Rules out most documents far faster than the pattern can.
  const fragments = words.flatMap((word) => word.split('*'))
  return (text) =>
    words.length === 0 || (fragments.every((part) => text.includes(part)) && pattern.test(text))
}

/** The language of `text::query`: words, `prefix*`, `"a phrase"` and `-excluded`, ignoring case and accents. */
export function compileSearch(query: string): (value: unknown) => boolean {
  const tests = (fold(query).match(/(?:[^\s"]+|"[^"]*")+/g) ?? []).flatMap((term) => {
    const test = compileTerm(term)
    return test ? [{test, wanted: !term.startsWith('-')}] : []
  })
  return (value) => {
    const text = fold(textsOf(value).join('\n'))
    return text !== '' && tests.length > 0 && tests.every(({test, wanted}) => test(text) === wanted)
  }
}
