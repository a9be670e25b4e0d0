export interface Font {
  title: string
  /** The `font-family` of its `@font-face` rules. */
  family: string
  /** What stands in for it while it loads, and in mail. */
  kind: 'sans-serif' | 'serif'
  /** How much of the headings' tight spacing it takes, from 0 to 1. The default is 0.5. */
  tracking?: number
  /** Its width against Arial's, or a serif's against Times', and its ascent and descent in ems. */
  metrics?: {width: number; ascent: number; descent: number}
}

/** The files of a font, as a build gives them. */
export interface FontFiles {
  /** Its `@font-face` rules. Those of the first upright face with Latin letters are preloaded. */
  css: string[]
  print?: PrintFiles
}

/** For PDFs and social images: static WOFF or TrueType files, as `data:` addresses. */
export interface PrintFiles {
  regular: string
  bold: string
}

/** A font that staff cannot choose. It only lends PDFs and social images the letters that others lack. */
export interface FallbackFont {
  print: PrintFiles
}

export const FONTS = {
  funnelDisplay: {
    title: 'Funnel Display',
    family: 'Funnel Display Variable',
    kind: 'sans-serif',
    tracking: 1,
    metrics: {width: 1.04, ascent: 1, descent: 0.25},
  },
  funnelSans: {
    title: 'Funnel Sans',
    family: 'Funnel Sans Variable',
    kind: 'sans-serif',
    tracking: 1,
    metrics: {width: 1.02, ascent: 1, descent: 0.25},
  },
  inter: {
    title: 'Inter',
    family: 'Inter Variable',
    kind: 'sans-serif',
    tracking: 1,
    metrics: {width: 1.07, ascent: 0.97, descent: 0.24},
  },
  bricolageGrotesque: {
    title: 'Bricolage Grotesque',
    family: 'Bricolage Grotesque Variable',
    kind: 'sans-serif',
    tracking: 1,
    metrics: {width: 1.09, ascent: 0.93, descent: 0.27},
  },
  fraunces: {
    title: 'Fraunces',
    family: 'Fraunces Variable',
    kind: 'serif',
    tracking: 0.7,
    metrics: {width: 1.13, ascent: 0.98, descent: 0.26},
  },
  sourceSerif: {
    title: 'Source Serif',
    family: 'Source Serif 4 Variable',
    kind: 'serif',
    tracking: 0.6,
    metrics: {width: 1.18, ascent: 1.04, descent: 0.34},
  },
} satisfies Record<string, Font>

export type FontName = keyof typeof FONTS
