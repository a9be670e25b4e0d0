// Finds English that has been left on a French page: ours, or the atelier's.
import {WORD_FIELDS} from '../../../schemas/documents/settings-translation.ts'
import {en} from '../../../schemas/languages/catalogues/en.ts'
import {fr} from '../../../schemas/languages/catalogues/fr.ts'
import {atelierSite} from '../../../seed/starters/atelier/atelier-site.ts'

/** Every string within a value, but for those under the keys that match. */
export const stringsIn = (value, skipped = /^$/) =>
  typeof value === 'string'
    ? [value]
    : Object.entries(value ?? {}).flatMap(([key, each]) =>
        skipped.test(key) ? [] : stringsIn(each, skipped),
      )

const sentencesOf = (text) => text.split(/(?<=[.?!])\s+|\n+/).map((each) => each.trim())

const ours = Object.entries(en).flatMap(([group, messages]) =>
  Object.entries(messages).flatMap(([key, message]) =>
    stringsIn(message).filter((form) => !stringsIn(fr[group][key]).includes(form)),
  ),
)

const NOT_WORDS =
  /^(_.*|slug|anchor|href|kind|purpose|layout|tone|side|style|listItem|marks|value|name|publishedAt|times|pages|code|holds|kinds|showIf|sequel)$/
const ALIKE_IN_FRENCH = new Set(['Bien sûr.', 'Tenmoku', '350 ml', '2 litres'])

const theAteliers = atelierSite
  .filter(({_type, language}) => !language && _type !== 'translation.metadata')
  .map((each) => (each._type === 'siteSettings' ? WORD_FIELDS.map((name) => each[name]) : each))
  .flatMap((each) => stringsIn(each, NOT_WORDS))

const patternOf = (phrase) =>
  new RegExp(
    `(?<![\\p{L}-])${phrase
      .split(/\{\w+\}/)
      .map(RegExp.escape)
      .join('.+')}(?![\\p{L}-])`,
    'u',
  )

const FRENCH_CATALOGUE = stringsIn(fr).join('\n')

const PHRASES = [...new Set([...ours, ...theAteliers].flatMap(sentencesOf))]
  .filter((phrase) => /\p{L}/u.test(phrase.replace(/\{\w+\}/g, '')) && !ALIKE_IN_FRENCH.has(phrase))
  .map((phrase) => {
    const pattern = patternOf(phrase)
    // “Articles” also begins a French message, so it is English only where it stands alone.
    const isFrenchToo = /^\p{L}+$/u.test(phrase) && pattern.test(FRENCH_CATALOGUE)
    const longest = phrase.split(/\{\w+\}/).reduce((a, b) => (b.length > a.length ? b : a))
    return {phrase, longest, pattern: isFrenchToo ? new RegExp(`^${phrase}$`, 'm') : pattern}
  })

/** Each English phrase that these texts hold, with the line that it is in. */
export function englishIn(...texts) {
  const all = texts.join('\n').replace(/(https?:\/\/|mailto:)[^\s)<"]+/g, '')
  return PHRASES.filter(({longest, pattern}) => all.includes(longest) && pattern.test(all)).map(
    ({phrase, pattern}) => `${phrase} ← ${all.split('\n').find((line) => pattern.test(line))}`,
  )
}

const CODE_ATTRIBUTES = /^(class|style|id|for|name|type|role|rel|href|src|srcset|autocomplete)$/

/** All that a page says: its text, its attributes, its JSON-LD and its islands' data. */
export function wordsOn(node) {
  if (node.nodeName === '#text') return [node.data.trim()]
  if (node.type === 'application/ld+json') return stringsIn(JSON.parse(node.text), /^@/)
  if (['SCRIPT', 'STYLE', 'svg'].includes(node.nodeName)) return []
  const words = [...(node.attributes ?? [])].flatMap(({name, value}) => {
    if (name === 'data-island') return stringsIn(JSON.parse(value), /^_/)
    return CODE_ATTRIBUTES.test(name) ? [] : [value]
  })
  for (let child = node.firstChild; child; child = child.nextSibling) words.push(...wordsOn(child))
  return words
}
