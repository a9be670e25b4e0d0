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
import type {FontName, PrintFiles} from '../../../schemas/theme/fonts.ts'
import type {Looks, Theme} from '../../../schemas/theme/theme.ts'

export type Weight = keyof PrintFiles

const STOCK: Partial<Record<string, PrintFiles>> = {
  funnelDisplay: {regular: funnelDisplay, bold: funnelDisplayBold},
  funnelSans: {regular: funnelSans, bold: funnelSansBold},
  inter: {regular: inter, bold: interBold},
  bricolageGrotesque: {regular: bricolageGrotesque, bold: bricolageGrotesqueBold},
  fraunces: {regular: fraunces, bold: frauncesBold},
  sourceSerif: {regular: sourceSerif, bold: sourceSerifBold},
} satisfies Record<FontName, PrintFiles>

const {resolve} = createRequire(import.meta.url)

/** Text that needs no joining, no reordering and no East Asian spacing. */
export const isSimple = (text: string) =>
  !/[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}\p{sc=Inherited}]|[\p{Bidi_Control}\u3000]/u.test(
    text,
  )

export const headingWeightOf = ({headingWeight}: Pick<Theme, 'headingWeight'>): Weight =>
  headingWeight > 500 ? 'bold' : 'regular'

/** Reads each of a site's font files once, when it is first needed. */
export function createFonts(looks: Looks) {
  const files = new Map<string, Promise<Buffer>>()

  /** From a `data:` address or a path. */
  function read(source: string) {
    const file =
      files.get(source) ??
      (source.startsWith('data:')
        ? Promise.resolve(Buffer.from(source.slice(source.indexOf(',') + 1), 'base64'))
        : readFile(source))
    files.set(source, file)
    file.catch(() => files.delete(source))
    return file
  }

  /** A project's font that brings no files is drawn as one of ours of its kind. */
  function readNamed({name, kind}: Theme['textFont'], weight: Weight) {
    const print =
      looks.fonts.get(name)?.print ??
      STOCK[name] ??
      STOCK[kind === 'serif' ? 'sourceSerif' : 'inter']
    return read(print?.[weight] ?? '')
  }

  /** The themes' files have Western European letters only. This adds the rest of Latin, Greek, Cyrillic, Arabic and Hebrew. */
  const wide = (weight: Weight) =>
    read(resolve(`dejavu-fonts-ttf/ttf/DejaVuSans${weight === 'bold' ? '-Bold' : ''}.ttf`))

  const inWeight = (weight: Weight) => [
    ...looks.fallbacks.map((print) => read(print[weight])),
    wide(weight),
  ]

  return {
    wide,
    /** In the order that they are tried. The other weight comes last, so that both have the same letters. */
    fallbacks: (weight: Weight) =>
      Promise.all([...inWeight(weight), ...inWeight(weight === 'bold' ? 'regular' : 'bold')]),
    ofTheme: async (theme: Pick<Theme, 'headingFont' | 'textFont' | 'headingWeight'>) => ({
      text: await readNamed(theme.textFont, 'regular'),
      bold: await readNamed(theme.textFont, 'bold'),
      heading: await readNamed(theme.headingFont, headingWeightOf(theme)),
    }),
  }
}

export type Fonts = ReturnType<typeof createFonts>
