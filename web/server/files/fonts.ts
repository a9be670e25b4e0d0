import {createRequire} from 'node:module'

const {resolve} = createRequire(import.meta.url)

/** For drawing on the server, which cannot read the variable WOFF2 files that browsers get. */
export const FONT_FILES = {
  text: () => resolve('@fontsource/funnel-sans/files/funnel-sans-latin-400-normal.woff'),
  bold: () => resolve('@fontsource/funnel-sans/files/funnel-sans-latin-600-normal.woff'),
  display: () => resolve('@fontsource/funnel-display/files/funnel-display-latin-500-normal.woff'),
  // Funnel has Western European letters only. These add the rest of Latin, Greek and Cyrillic.
  wide: () => resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'),
  wideBold: () => resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf'),
}

export const fitsFunnel = (text: string) => /^[\n\t -~\u00a0-ÿ–—‘’“”•…€™]*$/.test(text)
