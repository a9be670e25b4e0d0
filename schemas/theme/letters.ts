// Which letters can be drawn in social images and PDFs. The server draws by this, and the Studio foretells it.
import {headlineSizeOf} from '../rules/search-text.ts'

export type Direction = 'ltr' | 'rtl'

/** Whether some font has a code point. */
export type HasLetter = (code: number) => boolean

/** Answers with the `LetterRanges` of all the site's fonts. */
export const LETTERS_PATH = '/_social/letters.json'

/** Code points, each pair a first and a last. */
export type LetterRanges = [number, number][]

export function rangesOf(codes: number[]) {
  const ranges: LetterRanges = []
  for (const code of Uint32Array.from(codes).toSorted()) {
    const last = ranges.at(-1)
    if (last && code <= last[1] + 1) last[1] = code
    else ranges.push([code, code])
  }
  return ranges
}

export const within =
  (ranges: LetterRanges): HasLetter =>
  (code) =>
    ranges.some(([first, last]) => code >= first && code <= last)

/** Such text can always be drawn, so no font need be asked. */
export const isWestern = (text: string) => /^[\n\t -~\u00a0-ÿ–—‘’“”•…€™]*$/.test(text)

const INVISIBLE = /[\s\p{Cc}\p{Default_Ignorable_Code_Point}]/gu
const PICTOGRAPH = /[\p{Extended_Pictographic}\p{Emoji_Presentation}\u20e3]/gu
const EMOJI =
  /(?:\p{Emoji_Presentation}|(?![©®™])\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}])(?:\u200d\p{Extended_Pictographic}|[\ufe0f\u{e0020}-\u{e007f}])*|[\ufe0f\u20e3]/gu

export const withoutEmoji = (text: string) => text.replace(EMOJI, '')

/** Pictographs are ornament, so text is whole without those that no font has. */
export const withoutLostPictographs = (text: string, has: HasLetter) =>
  text.replace(PICTOGRAPH, (each) => (has(each.codePointAt(0) ?? 0) ? each : ''))

/** The characters that put ink on the page, once each. */
export const inkOf = (text: string) => [...new Set(text.replace(INVISIBLE, ''))]

export const lettersMissingFrom = (text: string, has: HasLetter) =>
  inkOf(text.normalize().replace(PICTOGRAPH, '')).filter((each) => !has(each.codePointAt(0) ?? 0))

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/

/** A text runs as its page does, unless all its letters run the other way, as an untranslated one's do. */
export function directionOfText(text: string, page: Direction): Direction {
  const letters = text.match(/\p{L}/gu) ?? []
  const runsWithPage = (letter: string) => RIGHT_TO_LEFT.test(letter) === (page === 'rtl')
  if (letters.length === 0 || letters.some(runsWithPage)) return page
  return page === 'rtl' ? 'ltr' : 'rtl'
}

interface CardWords {
  headline: string
  company: string
  host: string
}

const HOST_AS_HEADLINE = 48

/** Words that would have a hole are left out whole. The company, or else the host, takes a title's place. */
export function cardWordsOf({headline, company, host}: CardWords, has: HasLetter) {
  const whole = (text: string) =>
    lettersMissingFrom(text, has).length > 0 ? '' : withoutLostPictographs(text, has).trim()
  const [title, name] = [whole(headline), whole(company)]
  if (title) return {headline: title, company: name, host, size: headlineSizeOf(title)}
  if (name) return {headline: name, company: '', host, size: headlineSizeOf(name)}
  return {headline: host, company: '', host: '', size: HOST_AS_HEADLINE}
}
