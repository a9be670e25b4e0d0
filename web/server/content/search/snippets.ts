import {collapseSpace, truncate} from '../../../../schemas/rules/search-text.ts'
import {formsOf} from '../../../../schemas/rules/search.ts'
import type {Marked} from '../../../ui/view.ts'
import {beginsWith, UNSPACED, wordsOf, type Term} from './words.ts'

const SNIPPET_LENGTH = 200
/** How much may come before the first match. */
const LEAD = 60

/** Parts of a line that fit in a snippet, cut at spaces where there are any. */
const PIECES = /\S.{0,139}(?=\s|$)|.{1,140}/gmu

const UNSPACED_LETTER = new RegExp(`[${UNSPACED}]`, 'u')
const UNSPACED_RUNS = new RegExp(`[${UNSPACED}]+`, 'gu')
const LETTERS = `[[\\p{L}\\p{M}\\p{N}\\u00ad]--[${UNSPACED}]]+`
/** A letter of a script without spaces, with the next in view, or else a word with its joints. */
const TOKENS = new RegExp(
  `[${UNSPACED}](?=([${UNSPACED}])?)|${LETTERS}(?:[\\p{Pd}'’.]${LETTERS})*`,
  'gv',
)

/** Where each match starts and ends. Those that touch are one. */
function matchesIn(text: string, terms: Term[]) {
  const forms = terms.flat()
  const matches: {start: number; end: number}[] = []
  for (const {0: token, 1: next = '', index: start} of text.matchAll(TOKENS)) {
    const words = wordsOf(token + next).slice(0, next ? 1 : undefined)
    const held = forms.filter((form) => words.some((word) => beginsWith(word, form)))
    if (held.length === 0) continue
    const end = start + token.length + (held.some((form) => words[0] === form) ? next.length : 0)
    const last = matches.at(-1)
    if (last && last.end >= start) last.end = end
    else matches.push({start, end})
  }
  return matches
}

export function mark(text: string, terms: Term[]): Marked {
  const parts: Marked = []
  let at = 0
  for (const {start, end} of matchesIn(text, terms)) {
    parts.push({text: text.slice(at, start)}, {text: text.slice(start, end), isMatch: true})
    at = end
  }
  return [...parts, {text: text.slice(at)}].filter((part) => part.text)
}

function asFoundAmongWords(form: string) {
  // Without spaces, a word may start at any letter.
  if (UNSPACED_LETTER.test(form)) return form
  return beginsWith(form + form, form) ? ` ${form}` : ` ${form} `
}

/** The first of the pieces that hold the most terms. */
function bestPieceOf(text: string, terms: Term[]) {
  const wanted = terms.map((forms) => forms.map((form) => asFoundAmongWords(form)))
  let best = {piece: '', index: 0, count: 0}
  for (const {0: piece, index} of text.matchAll(PIECES)) {
    const words = ` ${formsOf(piece).join(' ')} `.replace(UNSPACED_RUNS, '$& ')
    const count = wanted.filter((forms) => forms.some((form) => words.includes(form))).length
    if (count > best.count) best = {piece, index, count}
    if (count === terms.length) break
  }
  return best
}

/** The part of a text that best shows what its title does not or, if none does, its opening. */
export function snippetOf({title, text}: {title: string; text: string}, terms: Term[]): Marked {
  const unexplained = terms.filter((term) => matchesIn(title, [term]).length === 0)
  const wanted = unexplained.length > 0 ? unexplained : terms
  const {piece, index} = bestPieceOf(text, wanted)
  const first = index + (matchesIn(piece, wanted)[0]?.start ?? 0)
  const lineStart = text.lastIndexOf('\n', first) + 1
  const lead = text.slice(Math.max(lineStart, first - LEAD), first)
  const isCut = first - LEAD > lineStart
  const opening = isCut ? `…${lead.replace(/^\S*\s+/, '')}` : lead
  const lines = (opening + text.slice(first, first + 2 * SNIPPET_LENGTH))
    .split('\n')
    .map(collapseSpace)
    .filter(Boolean)
  const joined = lines.join('\n').replace(/(?<![.!?:。！？])\n/g, ' · ')
  return mark(truncate(collapseSpace(joined), SNIPPET_LENGTH), terms)
}
