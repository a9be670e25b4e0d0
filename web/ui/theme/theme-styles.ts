import type {Theme, ThemeFont} from '../../../schemas/theme/theme.ts'
import type {FontFaces} from './font-faces.ts'
import {standInFor, tokensOf} from './tokens.ts'

const STAND_INS = {
  'sans-serif': "local('Arial'),local('Liberation Sans')",
  serif: "local('Times New Roman'),local('Liberation Serif')",
}

const percent = (share: number) => `${Math.round(share * 1000) / 10}%`

/** A system font, scaled to the same width and line box, so that nothing moves when the real one arrives. */
function standInOf(font: ThemeFont) {
  if (!font.metrics) return ''
  const {width, ascent, descent} = font.metrics
  return `@font-face{font-family:${JSON.stringify(standInFor(font))};src:${STAND_INS[font.kind]};size-adjust:${percent(width)};ascent-override:${percent(ascent / width)};descent-override:${percent(descent / width)};line-gap-override:0%}`
}

const fontsOf = ({headingFont, textFont}: Theme) =>
  headingFont.name === textFont.name ? [textFont] : [headingFont, textFont]

/** A theme's fonts and tokens. The tokens are in a layer, so that any rule of a project's wins. */
export const themeStylesOf = (theme: Theme, faces: FontFaces) =>
  fontsOf(theme)
    .flatMap((font) => [...(faces[font.name] ?? []), standInOf(font)])
    .concat(`@layer theme{${tokensOf(theme)}}`)
    .join('')

const hasLatin = (face: string) => !face.includes('unicode-range') || /U\+(0+-|\?\?)/i.test(face)
const isItalic = (face: string) => /font-style: ?italic/.test(face)

/** The files that every page is set in. */
export function fontFilesOf(theme: Theme, faces: FontFaces) {
  const fileOf = ({name}: ThemeFont, italic: boolean) =>
    faces[name]
      ?.find((face) => hasLatin(face) && isItalic(face) === italic)
      ?.match(/url\(['"]?([^'")]+)/)?.[1] ?? []
  return [
    ...fontsOf(theme).map((font) => fileOf(font, false)),
    theme.highlight === 'italic' ? fileOf(theme.headingFont, true) : [],
  ].flat()
}
