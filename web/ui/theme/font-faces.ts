import bricolageGrotesque from '@fontsource-variable/bricolage-grotesque/wght.css?inline'
import frauncesItalic from '@fontsource-variable/fraunces/wght-italic.css?inline'
import fraunces from '@fontsource-variable/fraunces/wght.css?inline'
import funnelDisplay from '@fontsource-variable/funnel-display/wght.css?inline'
import funnelSans from '@fontsource-variable/funnel-sans/wght.css?inline'
import interItalic from '@fontsource-variable/inter/wght-italic.css?inline'
import inter from '@fontsource-variable/inter/wght.css?inline'
import sourceSerifItalic from '@fontsource-variable/source-serif-4/wght-italic.css?inline'
import sourceSerif from '@fontsource-variable/source-serif-4/wght.css?inline'
import type {FontName} from '../../../schemas/theme/fonts.ts'
import {pageFontsOf, type LooksConfig} from '../../../schemas/theme/theme.ts'

// A browser fetches a face only for letters that it draws with it.
const STOCK: Record<FontName, string[]> = {
  funnelDisplay: [funnelDisplay],
  funnelSans: [funnelSans],
  inter: [inter, interItalic],
  bricolageGrotesque: [bricolageGrotesque],
  fraunces: [fraunces, frauncesItalic],
  sourceSerif: [sourceSerif, sourceSerifItalic],
}

/** By font, its `@font-face` rules. */
export type FontFaces = Partial<Record<string, string[]>>

export function fontFacesOf({fonts}: LooksConfig): FontFaces {
  const own = pageFontsOf(fonts).map(([name, {css}]) => [name, css] as const)
  return Object.fromEntries(
    [...Object.entries(STOCK), ...own].map(([name, sheets]) => [
      name,
      // With no line break, which HTML would rewrite under the policy's hash.
      sheets
        .join('')
        .replace(/\s+/g, ' ')
        .match(/@font-face ?{[^}]*}/g) ?? [],
    ]),
  )
}
