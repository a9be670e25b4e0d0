import {isWestern, lettersMissingFrom, type Direction} from '../../../schemas/theme/letters.ts'
import type {Theme} from '../../../schemas/theme/theme.ts'
import {headingWeightOf, isSimple, type Fonts, type Weight} from './fonts.ts'
import {plainPen, type Pdf, type Pen, type Role} from './pdf-pen.ts'
import {covers, hasLetterIn, typefaceOf} from './typefaces.ts'

type Type = {files: Record<Role, Buffer>; penFor: (pdf: Pdf) => Pen} | {missing: string[]}

async function wideFiles(fonts: Fonts) {
  const bold = await fonts.wide('bold')
  return {text: await fonts.wide('regular'), bold, heading: bold}
}

/** The fonts and the pen that can draw all of a PDF's text, or else the letters that none can. */
export async function typeFor(
  text: string,
  {theme, direction}: {theme: Theme; direction: Direction},
  fonts: Fonts,
): Promise<Type> {
  const fallbacks = async (weight: Weight) => (await fonts.fallbacks(weight)).map(typefaceOf)
  const own = await fonts.ofTheme(theme)
  if (direction === 'ltr' && isSimple(text)) {
    const files = isWestern(text) ? own : await wideFiles(fonts)
    if (Object.values(files).every((file) => covers(typefaceOf(file), text)))
      return {files, penFor: plainPen}
  }

  const regular = await fallbacks('regular')
  const missing = lettersMissingFrom(text, hasLetterIn(regular))
  if (missing.length > 0) return {missing}
  const faces = {
    text: [typefaceOf(own.text), ...regular],
    bold: [typefaceOf(own.bold), ...(await fallbacks('bold'))],
    heading: [typefaceOf(own.heading), ...(await fallbacks(headingWeightOf(theme)))],
  }
  const {typesetPen} = await import('./pdf-typeset-pen.ts')
  return {files: own, penFor: (pdf) => typesetPen(pdf, faces, direction)}
}
