import type {FontName} from './fonts.ts'

export const CORNERS = ['square', 'soft', 'round', 'leaf'] as const
export const SPACINGS = ['compact', 'regular', 'airy'] as const
export const COLOR_SCHEMES = ['light', 'dark', 'both'] as const

/** A colour such as `#faf6ef`, or a shade of one of the site's two. */
export type Paint = 'brand' | 'accent' | `#${string}`

export interface Preset {
  title: string
  description: string

  // Staff can change these in Site settings.
  brandColor: string
  /** Left out, it follows the brand colour. */
  accentColor?: string
  headingFont: FontName | (string & {})
  textFont: FontName | (string & {})
  corners: (typeof CORNERS)[number]
  spacing: (typeof SPACINGS)[number]
  colorScheme: (typeof COLOR_SCHEMES)[number]

  /** The three backgrounds of a section. Left out, all are shades of the brand colour. */
  grounds?: {plain: Paint; tinted: Paint; dark: Paint}
  /** The pale grounds that are dealt to a list's items in turn. Up to four. */
  plates: Paint[]
  /** A loud one puts the accent on buttons and large panels, and the name across the footer. */
  voice: 'loud' | 'quiet'
  headingWeight: number
  /** Against the usual size, which is 1. */
  headingSize: number
  /** How the end of a heading is set apart. */
  highlight: 'color' | 'italic' | 'muted'
  /** The short lines above headings. */
  labels: 'plain' | 'capitals'
  /** How the company's name is set beside the logo. */
  name: 'two-weights' | 'heading'
  /** How dark rules and outlines are, from 0 to 1. */
  lines: number
}

export const PRESETS = {
  fern: {
    title: 'Fern',
    description: 'Friendly, with leaf-shaped corners and pastel plates.',
    brandColor: '#13714b',
    accentColor: '#f7e65e',
    headingFont: 'funnelDisplay',
    textFont: 'funnelSans',
    corners: 'leaf',
    spacing: 'regular',
    colorScheme: 'both',
    plates: ['brand', '#f9d6c1', '#c4e9f1', '#faf1b6'],
    voice: 'loud',
    headingWeight: 450,
    headingSize: 1,
    highlight: 'color',
    labels: 'plain',
    name: 'two-weights',
    lines: 0.14,
  },
  neutral: {
    title: 'Neutral',
    description: 'Quiet white and grey, with your colour where it counts.',
    brandColor: '#2853c8',
    headingFont: 'inter',
    textFont: 'inter',
    corners: 'soft',
    spacing: 'regular',
    colorScheme: 'both',
    grounds: {plain: '#ffffff', tinted: '#f6f7f8', dark: '#1b1d21'},
    plates: ['#eff0f3'],
    voice: 'quiet',
    headingWeight: 580,
    headingSize: 0.76,
    highlight: 'muted',
    labels: 'plain',
    name: 'heading',
    lines: 0.12,
  },
  editorial: {
    title: 'Editorial',
    description: 'Serifs on warm paper, fine rules and room for photographs.',
    brandColor: '#8f4428',
    accentColor: '#e3cfae',
    headingFont: 'fraunces',
    textFont: 'sourceSerif',
    corners: 'square',
    spacing: 'airy',
    colorScheme: 'light',
    grounds: {plain: '#faf7f1', tinted: '#f2ece1', dark: '#2b231e'},
    plates: ['#ece3d4'],
    voice: 'quiet',
    headingWeight: 320,
    headingSize: 0.9,
    highlight: 'italic',
    labels: 'capitals',
    name: 'heading',
    lines: 0.2,
  },
  bold: {
    title: 'Bold',
    description: 'Heavy type, black lines and two strong colours.',
    brandColor: '#3a22f0',
    accentColor: '#d4f93c',
    headingFont: 'bricolageGrotesque',
    textFont: 'inter',
    corners: 'round',
    spacing: 'compact',
    colorScheme: 'both',
    grounds: {plain: '#ffffff', tinted: 'brand', dark: '#121214'},
    plates: ['accent', 'brand', '#ffd9c4', '#ececec'],
    voice: 'loud',
    headingWeight: 800,
    headingSize: 1.08,
    highlight: 'color',
    labels: 'capitals',
    name: 'heading',
    lines: 0.9,
  },
} satisfies Record<string, Preset>

export type PresetName = keyof typeof PRESETS

/** A project's own: one of ours, `neutral` unless it says otherwise, with changes. */
export type OwnPreset = Partial<Preset> & {title: string; extends?: PresetName}
