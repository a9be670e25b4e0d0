import {isGrey, partsOf, rampOf, withLightness} from './color.ts'
import type {Paint, Preset} from './presets.ts'

// One ink must serve all the light grounds, and another all the dark ones.
const DARKEST_PALE = 0.88
const LIGHTEST_DARK = 0.34

export interface Colors {
  brand: string
  accent: string
  /** Nothing is in the brand colour itself: it lends its hue to shades of fixed lightness. */
  hueOnly: boolean
}

function paleOf(color: string) {
  return partsOf(color).l < DARKEST_PALE ? withLightness(color, DARKEST_PALE, 0.06) : color
}

function darkOf(color: string) {
  return partsOf(color).l > LIGHTEST_DARK ? withLightness(color, LIGHTEST_DARK) : color
}

/** Everything that text may stand on, and the ramp of shades that the dark ones are from. */
export function groundsOf({grounds, plates}: Preset, colors: Colors) {
  const {c, h} = partsOf(colors.brand)
  const strength = colors.hueOnly ? 1 : Math.min(1, c / 0.09)
  const ofBrand = rampOf(h, isGrey(colors.brand) ? 0 : strength)
  const isOurs = (paint: Paint) => paint === 'brand' || paint === 'accent'
  function pale(paint: Paint, l: number, chroma: number) {
    if (!isOurs(paint)) return paleOf(paint)
    const color = colors[paint]
    return withLightness(color, l, chroma)
  }
  const ownDark = grounds && darkOf(isOurs(grounds.dark) ? colors[grounds.dark] : grounds.dark)
  const shade = ownDark
    ? rampOf(partsOf(ownDark).h - 8, Math.min(1.5, partsOf(ownDark).c / 0.05))
    : ofBrand
  const deep = ownDark ?? shade(0.265, 0.05, 8)
  const plate = (turn: number) => {
    const paint = plates[turn % plates.length] ?? 'brand'
    return paint === 'brand' && !grounds
      ? ofBrand(0.91, 0.065, -22)
      : pale(paint, 0.92, paint === 'accent' ? 0.15 : 0.06)
  }
  // A preset's own dark may be near black, and the others keep their distance from it.
  const above = (lift: number, chroma: number, turn: number) =>
    shade((ownDark ? partsOf(ownDark).l : 0.265) + lift, chroma, turn)
  const darkPlates = grounds
    ? [above(0.075, 0.06, 8), above(0.06, 0.05, 8), above(0.075, 0.06, 8), above(0.06, 0.05, 8)]
    : [
        shade(0.38, 0.075, 4),
        shade(0.33, 0.055, 30),
        shade(0.34, 0.052, 60),
        shade(0.35, 0.065, -22),
      ]
  const plain = grounds ? pale(grounds.plain, 0.988, 0.008) : ofBrand(0.988, 0.005, -50)
  const surface = grounds
    ? withLightness(plain, Math.min(1, partsOf(plain).l + 0.017), 0.004)
    : '#ffffff'
  const night = Math.min(0.17, partsOf(deep).l - 0.05)
  return {
    shade,
    deep,
    deepSurface: above(0.05, 0.056, 7),
    light: {
      plain,
      plainSurface: surface,
      tinted: grounds ? pale(grounds.tinted, 0.955, 0.025) : ofBrand(0.955, 0.022, -28),
      tintedSurface: surface,
      plates: [0, 1, 2, 3].map(plate),
    },
    dark: {
      plain: shade(night, 0.02, 6),
      plainSurface: shade(night + 0.035, 0.028, 6),
      tinted: shade(night + 0.035, 0.028, 6),
      tintedSurface: deep,
      plates: darkPlates,
    },
  }
}

export type Grounds = ReturnType<typeof groundsOf>
