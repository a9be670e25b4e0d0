// pdfkit has no right-to-left order and no fallback fonts, and satori's order knows neither brackets nor isolates.
import createBidi from 'bidi-js'
import {directionOfText, inkOf, type Direction} from '../../../schemas/theme/letters.ts'
import {breaksIn} from './line-breaks.ts'
import {covers, type Typeface} from './typefaces.ts'

export interface Span {
  text: string
  /** Each word is set in the first that has it. */
  faces: Typeface[]
  link?: string
}

/** A word or less, in one font and one direction. */
export interface Piece {
  /** As fontkit must be given it, to draw it the right way round. */
  text: string
  face: Typeface
  link: string | undefined
  /** From the left of its line. */
  x: number
  width: number
}

export interface Line {
  /** From left to right. */
  pieces: Piece[]
  width: number
}

interface Measure {
  size: number
  width: number
  direction: Direction
}

/** A piece that has no place on a line yet. `at` is its place in the text. */
type Loose = Omit<Piece, 'x'> & {at: number}

const MOST_ON_A_LINE = 256

const bidi = createBidi()
const GRAPHEMES = new Intl.Segmenter()

/** Latin words are apart from others, so that they keep the theme's font in text without spaces. */
const TOKEN =
  /\p{sc=Latin}[\p{sc=Latin}\p{M}]*|(?:(?!\p{sc=Latin})[\p{L}\p{M}\p{Join_Control}])+|\p{N}+|.\p{M}*/gsu

const graphemesOf = (text: string) => Array.from(GRAPHEMES.segment(text), ({segment}) => segment)
const widthOf = (pieces: {width: number}[]) => pieces.reduce((sum, {width}) => sum + width, 0)
const withoutEndSpace = (pieces: Loose[]) =>
  pieces.slice(0, pieces.findLastIndex(({text}) => text !== ' ') + 1)

/** Tokens with their fonts. One that no single font has is divided until its parts are had. */
function inFaces(token: string, faces: Typeface[]): {text: string; face: Typeface}[] {
  const face = faces.find((each) => covers(each, token))
  if (face) return [{text: token, face}]
  const parts = [graphemesOf(token), Array.from(token)].find(({length}) => length > 1)
  if (!parts) throw new Error(`No font has “${token}”.`)
  return parts.flatMap((part) => inFaces(part, faces))
}

/** fontkit mirrors no bracket, and takes its direction from the script, which is wrong for Arabic digits. */
function shape(written: string, {font}: Typeface, direction: Direction) {
  const text =
    direction === 'rtl'
      ? written.replace(/\P{L}/gu, (each) => {
          const mirrored = bidi.getMirroredCharacter(each)
          return mirrored && font.hasGlyphForCodePoint(mirrored.charCodeAt(0)) ? mirrored : each
        })
      : written
  const run = font.layout(text)
  return {
    text: run.direction === direction ? text : graphemesOf(text).toReversed().join(''),
    ems: run.advanceWidth / font.unitsPerEm,
  }
}

/** Gives the pieces of any stretch of the spans' text. */
function cutterOf(spans: Span[], text: string, levels: Uint8Array, size: number) {
  const spanAt = spans.flatMap((span) => Array.from({length: span.text.length}, () => span))

  function piecesOf(start: number, end: number, {faces, link}: Span) {
    const direction = (levels[start] ?? 0) % 2 === 1 ? 'rtl' : 'ltr'
    const pieces: Loose[] = []
    for (const {0: token, index} of text.slice(start, end).matchAll(TOKEN)) {
      const isSpace = /^[\t\p{Zs}]$/u.test(token)
      if (!isSpace && inkOf(token).length === 0) continue
      let at = start + index
      for (const {text: part, face} of inFaces(isSpace ? ' ' : token, faces)) {
        const shaped = shape(part, face, direction)
        pieces.push({text: shaped.text, face, link, at, width: shaped.ems * size})
        at += part.length
      }
    }
    return pieces
  }

  return (start: number, end: number) => {
    const pieces: Loose[] = []
    for (let from = start, to = start + 1; to <= end; to++) {
      const span = spanAt[from]
      if (!span || (to < end && span === spanAt[to] && levels[from] === levels[to])) continue
      pieces.push(...piecesOf(from, to, span))
      from = to
    }
    return pieces
  }
}

/** By halving. It is `least` if none does. */
function lastThat(fits: (index: number) => boolean, least: number, most: number): number {
  if (least === most) return least
  const middle = Math.ceil((least + most) / 2)
  return fits(middle) ? lastThat(fits, middle, most) : lastThat(fits, least, middle - 1)
}

function wrap(text: string, cut: (start: number, end: number) => Loose[], width: number) {
  const lines: Loose[][] = []
  let line: Loose[] = []
  function add(pieces: Loose[]) {
    if (line.length > 0 && widthOf(line) + widthOf(withoutEndSpace(pieces)) > width)
      lines.push(line.splice(0))
    line.push(...pieces)
  }
  /** For a word that is longer than a line. Each part is shaped whole, so that its letters join. */
  function addInParts(start: number, end: number) {
    const ends = Array.from(
      GRAPHEMES.segment(text.slice(start, end)),
      ({index, segment}) => start + index + segment.length,
    )
    for (let from = start, first = 0; first < ends.length;) {
      const fits = (last: number) => widthOf(withoutEndSpace(cut(from, ends[last] ?? end))) <= width
      const last = lastThat(fits, first, Math.min(first + MOST_ON_A_LINE, ends.length - 1))
      add(cut(from, ends[last] ?? end))
      from = ends[last] ?? end
      first = last + 1
    }
  }

  let start = 0
  for (const end of breaksIn(text)) {
    const word = cut(start, end)
    if (widthOf(withoutEndSpace(word)) > width) addInParts(start, end)
    else add(word)
    if (/[\n\u2028\u2029]/.test(text.charAt(end - 1))) {
      lines.push(line)
      line = []
    }
    start = end
  }
  return [...lines, ...(line.length > 0 ? [line] : [])].map(withoutEndSpace)
}

/** Puts a line's pieces in the order in which they are seen. */
function arrange(loose: Loose[], text: string, levels: Uint8Array, direction: Direction): Line {
  const [start, end] = [loose[0]?.at ?? 0, loose.at(-1)?.at ?? 0]
  const order = bidi.getReorderedIndices(text.slice(start, end + 1), {
    levels: levels.subarray(start, end + 1),
    paragraphs: [{start: 0, end: end - start, level: direction === 'rtl' ? 1 : 0}],
  })
  const byPlace = new Map(loose.map((piece) => [piece.at - start, piece]))
  const line: Line = {pieces: [], width: 0}
  for (const piece of order.flatMap((place) => byPlace.get(place) ?? [])) {
    line.pieces.push({...piece, x: line.width})
    line.width += piece.width
  }
  return line
}

/** A paragraph in any script, as lines that are ready to draw. Its fonts must have all its letters. */
export function typeset(written: Span[], {size, width, direction: ofPage}: Measure): Line[] {
  const spans = written.map((span) => ({...span, text: span.text.normalize()}))
  const text = spans.map((span) => span.text).join('')
  const direction = directionOfText(text, ofPage)
  const {levels} = bidi.getEmbeddingLevels(text, direction)
  return wrap(text, cutterOf(spans, text, levels, size), width).map((line) =>
    arrange(line, text, levels, direction),
  )
}
