export const STARTER_NAMES = ['agency', 'atelier', 'blank'] as const

export type StarterName = (typeof STARTER_NAMES)[number]

export const DEFAULT_STARTER = 'agency'
