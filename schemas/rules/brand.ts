import {formatHex, oklch, toGamut} from 'culori'

export const DEFAULT_BRAND = '#13714b'

export const SUN = '#f7e65e'

/** The shades of tokens.css that are also drawn where there is no CSS: lightness, chroma, turn. */
export const SHADES = {
  'fern-900': [0.265, 0.05, 8],
  'fern-700': [0.47, 0.1, 0],
  'fern-100': [0.955, 0.022, -28],
  paper: [0.988, 0.005, -50],
} as const

/** The brand's hue at a fixed lightness. */
export function shadeOf(name: keyof typeof SHADES, brandColor = DEFAULT_BRAND) {
  const [l, c, turn] = SHADES[name]
  const h = (oklch(brandColor)?.h ?? 0) + turn
  return formatHex(toGamut('rgb', 'oklch')({mode: 'oklch', l, c, h}))
}

/** Black, white and greys have no hue to speak of. */
export const isGrey = (color: string) => (oklch(color)?.c ?? 0) < 0.02
