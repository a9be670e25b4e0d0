// Each colour of text is checked against every ground that it may stand on, and moved until it reads.
import {
  contrastOn,
  inkOn,
  isGrey,
  OUTLINE_CONTRAST,
  partsOf,
  rampOf,
  readable,
  standsOut,
  TEXT_CONTRAST,
  veiled,
  washed,
  withLightness,
} from './color.ts'
import {groundsOf, type Colors, type Grounds} from './grounds.ts'
import type {Preset} from './presets.ts'

interface Making extends Colors {
  preset: Preset
  grounds: Grounds
}

/** A button, and the chip that its arrow is on. Under the pointer its label only gets clearer, if need be. */
function buttonIn(action: string, chip: string, {preset, grounds}: Making, hover?: string) {
  const inkFor = (ground: string) => inkOn(ground, grounds.light.plain, grounds.deep)
  const onAction = inkFor(action)
  const {l} = partsOf(action)
  const wanted = hover ?? withLightness(action, l + (l < 0.35 ? 0.12 : -0.06))
  const hasChip = preset.voice === 'loud' && standsOut(chip, [action])
  const onChip = contrastOn(action, [chip]) >= TEXT_CONTRAST ? action : inkFor(chip)
  return {
    action,
    actionHover: readable(wanted, [onAction]),
    onAction,
    arrowChip: hasChip ? chip : '#00000000',
    arrow: hasChip ? onChip : onAction,
  }
}

/** A grey that cannot be read has no hue worth keeping. */
const asText = (color: string, ink: string, grounds: string[]) =>
  isGrey(color) && contrastOn(color, grounds) < TEXT_CONTRAST ? ink : readable(color, grounds)

/** The end of a heading. A black brand would not set it apart from the ink. */
function highlightOf(
  {highlight}: Preset,
  {ink, muted, emphasis}: Record<'ink' | 'muted' | 'emphasis', string>,
) {
  const isLost = highlight === 'color' && isGrey(emphasis) && !standsOut(emphasis, [ink])
  return highlight === 'muted' || isLost ? muted : emphasis
}

function onLight(making: Making) {
  const {preset, brand, accent, hueOnly, grounds} = making
  const {shade, deep, light} = grounds
  const page = [light.plain, light.tinted, light.plainSurface]
  const {c, h} = partsOf(light.tinted)
  const wash = veiled(preset.grounds ? rampOf(h, 4)(0.7, c, 0) : shade(0.75, 0.11, -22), 0.15)
  const all = [...washed(page, wash), ...light.plates]
  const ink = readable(deep, all)
  const link = asText(hueOnly ? shade(0.47, 0.1, 0) : brand, ink, all)
  const muted = readable(shade(0.45, 0.025, 4), all)
  const action = hueOnly || !standsOut(brand, page) ? ink : brand
  return {
    ...light,
    ink,
    muted,
    highlight: highlightOf(preset, {ink, muted, emphasis: link}),
    link,
    emphasis: link,
    danger: readable('#b3261e', all),
    ...buttonIn(action, accent, making, hueOnly ? link : undefined),
    mark: hueOnly ? shade(0.63, 0.135, -6) : standsOut(brand, page) ? brand : ink,
    stem: link,
    fieldLine: readable(shade(0.6, 0.025, 0), page, OUTLINE_CONTRAST),
    line: veiled(ink, preset.lines),
    wash,
  }
}

function onDark(making: Making): Roles {
  const {preset, brand, accent, hueOnly, grounds} = making
  const {shade, deep, deepSurface, dark, light} = grounds
  const page = [dark.plain, dark.tinted, deep, deepSurface]
  const wash = veiled('#ffffff', 0.06)
  const all = [...washed(page, wash), ...dark.plates]
  const ink = readable(light.plain, all)
  const emphasis = asText(accent, ink, all)
  const muted = readable(shade(0.8, 0.03, -4), all)
  const action = standsOut(accent, page) ? accent : ink
  const link = asText(hueOnly ? shade(0.85, 0.12, -22) : brand, ink, all)
  return {
    ...dark,
    ink,
    muted,
    highlight: highlightOf(preset, {ink, muted, emphasis}),
    link,
    emphasis,
    danger: readable('#ffb4a6', all),
    ...buttonIn(action, deep, making, hueOnly ? withLightness(action, 0.95, 0.075) : undefined),
    mark: hueOnly ? shade(0.75, 0.145, -14) : link,
    stem: hueOnly ? shade(0.63, 0.135, -6) : link,
    fieldLine: readable(shade(0.6, 0.025, 0), page, OUTLINE_CONTRAST),
    line: veiled('#ffffff', Math.min(preset.lines, 0.35)),
    wash,
  }
}

/** On a panel in the accent colour, which is the same in a light scheme and a dark one. */
function onAccent(making: Making, link: string) {
  const {accent, hueOnly, grounds} = making
  const ink = inkOn(accent, grounds.light.plain, grounds.deep)
  const isDark = partsOf(ink).l > partsOf(accent).l
  // Away from the ink, so that it can only help.
  const wash = isDark ? '#00000026' : '#ffffff4d'
  const ifItReads = (color: string) =>
    contrastOn(color, washed([accent], wash)) >= TEXT_CONTRAST ? color : ink
  return {
    isDark,
    roles: {
      ink,
      muted: ifItReads(isDark ? grounds.shade(0.88, 0.02, 0) : grounds.shade(0.38, 0.075, 4)),
      link: ifItReads(link),
      highlight: ink,
      emphasis: ifItReads(link),
      wash,
      ...buttonIn(ink, accent, making, hueOnly && !isDark ? link : undefined),
    },
  }
}

/** The colours of one scheme, by what they are for. */
export type Roles = ReturnType<typeof onLight>

export function paletteOf(preset: Preset, colors: Colors) {
  const grounds = groundsOf(preset, colors)
  const making = {...colors, preset, grounds}
  const light = onLight(making)
  return {
    brand: colors.brand,
    accent: colors.accent,
    deep: grounds.deep,
    deepSurface: grounds.deepSurface,
    light,
    dark: onDark(making),
    onAccent: onAccent(making, light.link),
  }
}

export type Palette = ReturnType<typeof paletteOf>
