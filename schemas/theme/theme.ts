import {LRUCache} from 'lru-cache'
import {stringAt} from '../rules/records.ts'
import {HEX_COLOR} from './color.ts'
import {FONTS, type FallbackFont, type Font, type FontFiles, type PrintFiles} from './fonts.ts'
import {paletteOf, type Palette} from './palette.ts'
import {COLOR_SCHEMES, CORNERS, PRESETS, SPACINGS, type OwnPreset, type Preset} from './presets.ts'

/** The part of a project's configuration that adds to what staff can choose. */
export interface LooksConfig {
  /** By the name that is stored. Staff find them under Site settings, Look. */
  presets?: Record<string, OwnPreset>
  fonts?: Record<string, (Font & FontFiles) | FallbackFont>
}

export interface Looks {
  presets: Map<string, Preset>
  /** A project's own bring their files. */
  fonts: Map<string, Font & Partial<FontFiles>>
  /** The `print` files of all a project's fonts, in its order. */
  fallbacks: PrintFiles[]
  /** The last few that were made. One takes half a millisecond, and settings change more often than colours. */
  palettes: LRUCache<string, Palette>
}

/** Those of a project's fonts that pages can be set in. */
export const pageFontsOf = (fonts: LooksConfig['fonts'] = {}) =>
  Object.entries(fonts).flatMap(([name, font]) => ('css' in font ? [[name, font] as const] : []))

export const createLooks = ({presets = {}, fonts = {}}: LooksConfig = {}): Looks => ({
  presets: new Map<string, Preset>([
    ...Object.entries(PRESETS),
    ...Object.entries(presets).map(
      ([name, own]) =>
        [name, {...PRESETS[own.extends ?? 'neutral'], description: '', ...own}] as const,
    ),
  ]),
  fonts: new Map<string, Font>([...Object.entries(FONTS), ...pageFontsOf(fonts)]),
  fallbacks: Object.values(fonts).flatMap(({print}) => print ?? []),
  palettes: new LRUCache({max: 16}),
})

export type ThemeFont = Font & {name: string}

/** All that pages, mail, PDFs, social images and the Studio know of a site's look. It is plain data. */
export interface Theme extends Omit<
  Preset,
  'title' | 'description' | `${string}Color` | `${string}Font` | 'grounds' | 'plates' | 'lines'
> {
  palette: Palette
  headingFont: ThemeFont
  textFont: ThemeFont
}

function fontNamed(names: (string | undefined)[], {fonts}: Looks): ThemeFont {
  const name = names.find((each) => fonts.has(each ?? '')) ?? 'inter'
  const {title, family, kind, tracking, metrics} = fonts.get(name) ?? FONTS.inter
  return {name, title, family, kind, tracking, metrics}
}

/** The preset that Site settings name. One that a project has since removed gives way to Neutral. */
export function presetOf(settings: unknown, {presets}: Looks): Preset {
  const name = stringAt(settings, 'preset')
  return presets.get(name ?? 'fern') ?? PRESETS.neutral
}

/** From Site settings. Whatever is missing or unusable there is the preset's. */
export function themeOf(settings: unknown, looks: Looks): Theme {
  const chosen = (name: string) => stringAt(settings, name)
  const colorAt = (name: string) => HEX_COLOR.exec(chosen(name) ?? '')?.[0].toLowerCase()
  const oneOf = <Value>(name: string, values: readonly Value[]) =>
    values.find((value) => value === chosen(name))
  const preset = presetOf(settings, looks)
  const brand = colorAt('brandColor') ?? preset.brandColor
  const accent = colorAt('accentColor') ?? preset.accentColor ?? brand
  // Settings of format 1 name no preset, and keep the shades that they have always had.
  const hueOnly = !preset.grounds && (!chosen('preset') || brand === PRESETS.fern.brandColor)
  const key = [chosen('preset'), brand, accent].join()
  const palette = looks.palettes.get(key) ?? paletteOf(preset, {brand, accent, hueOnly})
  looks.palettes.set(key, palette)
  const {voice, headingWeight, headingSize, highlight, labels, name} = preset
  return {
    palette,
    headingFont: fontNamed([chosen('headingFont'), preset.headingFont], looks),
    textFont: fontNamed([chosen('textFont'), preset.textFont], looks),
    corners: oneOf('corners', CORNERS) ?? preset.corners,
    spacing: oneOf('spacing', SPACINGS) ?? preset.spacing,
    colorScheme: oneOf('colorScheme', COLOR_SCHEMES) ?? preset.colorScheme,
    voice,
    headingWeight,
    headingSize,
    highlight,
    labels,
    name,
  }
}
