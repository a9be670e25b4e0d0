// For drawing on the server, which cannot read the variable WOFF2 files that browsers get.
import {readFile} from 'node:fs/promises'
import {createRequire} from 'node:module'
import bricolageGrotesque from '@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-400-normal.woff?inline'
import bricolageGrotesqueBold from '@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-800-normal.woff?inline'
import fraunces from '@fontsource/fraunces/files/fraunces-latin-400-normal.woff?inline'
import frauncesBold from '@fontsource/fraunces/files/fraunces-latin-600-normal.woff?inline'
import funnelDisplay from '@fontsource/funnel-display/files/funnel-display-latin-500-normal.woff?inline'
import funnelDisplayBold from '@fontsource/funnel-display/files/funnel-display-latin-600-normal.woff?inline'
import funnelSans from '@fontsource/funnel-sans/files/funnel-sans-latin-400-normal.woff?inline'
import funnelSansBold from '@fontsource/funnel-sans/files/funnel-sans-latin-600-normal.woff?inline'
import inter from '@fontsource/inter/files/inter-latin-400-normal.woff?inline'
import interBold from '@fontsource/inter/files/inter-latin-600-normal.woff?inline'
import sourceSerif from '@fontsource/source-serif-4/files/source-serif-4-latin-400-normal.woff?inline'
import sourceSerifBold from '@fontsource/source-serif-4/files/source-serif-4-latin-600-normal.woff?inline'
import type {FontFiles, FontName} from '../../../schemas/theme/fonts.ts'
import type {Looks, Theme} from '../../../schemas/theme/theme.ts'

type Print = FontFiles['print']

const STOCK: Partial<Record<string, Print>> = {
  funnelDisplay: {regular: funnelDisplay, bold: funnelDisplayBold},
  funnelSans: {regular: funnelSans, bold: funnelSansBold},
  inter: {regular: inter, bold: interBold},
  bricolageGrotesque: {regular: bricolageGrotesque, bold: bricolageGrotesqueBold},
  fraunces: {regular: fraunces, bold: frauncesBold},
  sourceSerif: {regular: sourceSerif, bold: sourceSerifBold},
} satisfies Record<FontName, Print>

const {resolve} = createRequire(import.meta.url)

/** The themes' files have Western European letters only. These add the rest of Latin, Greek and Cyrillic. */
export const wideFont = (weight: 'regular' | 'bold') =>
  readFile(resolve(`dejavu-fonts-ttf/ttf/DejaVuSans${weight === 'bold' ? '-Bold' : ''}.ttf`))

export const isWestern = (text: string) => /^[\n\t -~\u00a0-ÿ–—‘’“”•…€™]*$/.test(text)

/** The files of a theme. A project's font that brings none is drawn as one of ours of its kind. */
export async function printFontsOf(
  theme: Pick<Theme, 'headingFont' | 'textFont' | 'headingWeight'>,
  {fonts}: Looks,
) {
  async function read({name, kind}: Theme['textFont'], weight: 'regular' | 'bold') {
    const files =
      fonts.get(name)?.print ?? STOCK[name] ?? STOCK[kind === 'serif' ? 'sourceSerif' : 'inter']
    return Buffer.from(await (await fetch(files?.[weight] ?? '')).arrayBuffer())
  }
  return {
    text: await read(theme.textFont, 'regular'),
    bold: await read(theme.textFont, 'bold'),
    heading: await read(theme.headingFont, theme.headingWeight > 500 ? 'bold' : 'regular'),
  }
}
