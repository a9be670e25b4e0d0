import {create, type Font} from 'fontkit'
import {inkOf, rangesOf, type HasLetter} from '../../../schemas/theme/letters.ts'

/** A font's file, and what is in it. */
export interface Typeface {
  file: Buffer
  font: Font
}

export const hasLetterIn =
  (faces: Typeface[]): HasLetter =>
  (code) =>
    faces.some(({font}) => font.hasGlyphForCodePoint(code))

export const covers = ({font}: Typeface, text: string) =>
  inkOf(text).every((each) => font.hasGlyphForCodePoint(each.codePointAt(0) ?? 0))

// Remembered on the file itself, which `createFonts` keeps for as long as its site runs.
const opened = new WeakMap<Buffer, Typeface>()

export function typefaceOf(file: Buffer): Typeface {
  const known = opened.get(file)
  if (known) return known
  const font = create(file)
  if ('fonts' in font) throw new Error('A `print` file holds several fonts, and must hold one.')
  const face = {file, font}
  opened.set(file, face)
  return face
}

export const lettersOf = (faces: Typeface[]) =>
  rangesOf(faces.flatMap(({font}) => font.characterSet).filter(hasLetterIn(faces)))
