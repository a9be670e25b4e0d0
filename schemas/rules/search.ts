// The one rule by which typed words find pages, posts, enquiries and subscribers.

/** Letters that carry no separate accent, and that people type as others all the same. */
const TYPED_AS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  ς: 'σ',
}
/** What people put in or leave out at will: e-mail, it's, 3-1234 5678. */
const JOINTS = /(?<=\p{L})[\p{Pd}'’.](?=\p{L})|(?<=\d)[ \p{P}]+(?=\d)/gu
const PHONE = /^\+?[\d\s\p{P}]{7,}$/u
/** A number's end is the same with a country's code as with a trunk prefix. */
const PHONE_DIGITS = 9

const fold = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\u00ad]/g, '')
    .replace(/[^ -~]/g, (letter) => TYPED_AS[letter] ?? letter)
    .normalize('NFC')

const spaced = (text: string) => text.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim()

/** A text's folded words with a space between them: as they stand and, if that differs, joined up. */
export function formsOf(text: string) {
  const folded = fold(text)
  const joined = folded.replace(JOINTS, '')
  return (joined === folded ? [folded] : [folded, joined]).map(spaced)
}

export type Searchable = ReturnType<typeof searchable>

type Texts = (Searchable | undefined)[]

/** Prepares the texts of one item. Keep the result where the same items are searched often. */
export function searchable(texts: unknown[]) {
  const written = texts.filter((text) => typeof text === 'string').join('\n')
  return {written: written.toLowerCase(), words: ` ${formsOf(written).join(' ')} `}
}

/** It runs several times for each of thousands of items, so it allocates nothing. */
function holdAll(texts: Texts, form: keyof Searchable, parts: string[]) {
  for (const part of parts) {
    let at = 0
    while (at < texts.length && !texts[at]?.[form].includes(part)) at++
    if (at === texts.length) return false
  }
  return true
}

/**
 * The items that hold every typed word, or the text just as it was typed. Those with whole words
 * come first, and the given order stands otherwise. An item may have several sets of texts.
 */
export function search<Item>(
  items: readonly Item[],
  typed: string,
  textsOf: (item: Item) => Texts,
): Item[] {
  const literal = typed.trim().toLowerCase()
  if (!literal) return [...items]
  const terms = spaced(fold(literal)).split(' ').filter(Boolean)
  const digits = PHONE.test(literal) && terms.join('').replace(/^0+/, '').slice(-PHONE_DIGITS)

  const [asTyped, wholeWords] = [[literal], terms.map((term) => ` ${term} `)]

  function rankOf(texts: Texts) {
    const isLiteral = holdAll(texts, 'written', asTyped)
    const hasTerms = isLiteral || (terms.length > 0 && holdAll(texts, 'words', terms))
    if (!hasTerms && !(digits && holdAll(texts, 'words', [digits]))) return 0
    return 1 + Number(isLiteral) + 2 * Number(holdAll(texts, 'words', wholeWords))
  }

  const ranked = Map.groupBy(items, (item) => rankOf(textsOf(item)))
  const none: Item[] = []
  return none.concat(...[4, 3, 2, 1].map((rank) => ranked.get(rank) ?? none))
}
