import {
  blend,
  clampChroma,
  differenceEuclidean,
  formatHex,
  formatHex8,
  oklch,
  wcagContrast,
} from 'culori'

export const HEX_COLOR = /^#[0-9a-f]{6}$/i

/** What WCAG asks of text, and of the outline of a control. */
export const [TEXT_CONTRAST, OUTLINE_CONTRAST] = [4.5, 3]

const STEP = 0.005

export function partsOf(color: string) {
  const {l = 0, c = 0, h = 0} = oklch(color) ?? {}
  return {l, c, h}
}

/** Black, white and greys have no hue to speak of. */
export const isGrey = (color: string) => partsOf(color).c < 0.02

/** The same hue at another lightness, and no stronger than `mostChroma`. */
export function withLightness(color: string, l: number, mostChroma = Infinity) {
  const {c, h} = partsOf(color)
  return formatHex(clampChroma({mode: 'oklch', l, c: Math.min(c, mostChroma), h}, 'oklch'))
}

/** Shades around a hue. Each is a lightness, a chroma that `strength` scales, and a turn of the hue. */
export const rampOf =
  (hue: number, strength: number) =>
  (l: number, c: number, turn: number): string =>
    formatHex({mode: 'oklch', l, c: c * strength, h: hue + turn})

export const veiled = (color: string, alpha: number) =>
  formatHex8({mode: 'oklch', ...partsOf(color), alpha})

/** The grounds, and what each becomes under a translucent wash. */
export const washed = (grounds: string[], wash: string) =>
  grounds.flatMap((ground) => [ground, formatHex(blend([ground, wash]))])

export const contrastOn = (color: string, grounds: string[]) =>
  Math.min(...grounds.map((ground) => wcagContrast(color, ground)))

/** The colour itself if it can be read on every ground, or else its nearest shade that can. */
export function readable(color: string, grounds: string[], least = TEXT_CONTRAST) {
  if (contrastOn(color, grounds) >= least) return color
  const darkens = contrastOn('#000000', grounds) > contrastOn('#ffffff', grounds)
  let fails = partsOf(color).l
  let reads = darkens ? {l: 0, shade: '#000000'} : {l: 1, shade: '#ffffff'}
  while (Math.abs(fails - reads.l) > STEP) {
    const l = (fails + reads.l) / 2
    const shade = withLightness(color, l)
    if (contrastOn(shade, grounds) >= least) reads = {l, shade}
    else fails = l
  }
  return reads.shade
}

/** Of two inks the one that reads better on a ground, made readable there. */
export const inkOn = (ground: string, light: string, dark: string) =>
  readable(wcagContrast('#ffffff', ground) >= TEXT_CONTRAST ? light : dark, [ground])

const distance = differenceEuclidean('oklab')

/** Whether a shape in this colour can be seen. Contrast would refuse yellow on white, which can. */
export const standsOut = (color: string, grounds: string[]) =>
  grounds.every((ground) => distance(color, ground) >= 0.15)
