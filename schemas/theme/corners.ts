import type {Preset} from './presets.ts'

/**
 * Each `--radius-…`, as a CSS `border-radius`. The first four are for plain boxes, by size. The others
 * carry the signature: a bullet, a tag, an icon's chip, a button, a picture or note, the first of
 * several plates, and a section's one large plate.
 */
export const RADII = {
  square: {
    xs: '0',
    s: '0',
    panel: '0',
    m: '0',
    mark: '0',
    tag: '0',
    chip: '0',
    control: '0',
    picture: '0',
    lead: '0',
    feature: '0',
  },
  soft: {
    xs: '0.3125rem',
    s: '0.5rem',
    panel: '0.625rem',
    m: '0.75rem',
    mark: '50%',
    tag: '0.375rem',
    chip: '0.625rem',
    control: '0.5rem',
    picture: '0.75rem',
    lead: '0.75rem',
    feature: '1rem',
  },
  round: {
    xs: '0.75rem',
    s: '0.875rem',
    panel: '1.25rem',
    m: '1.75rem',
    mark: '50%',
    tag: '1.25rem',
    chip: '50%',
    control: '1.75rem',
    picture: '1.75rem',
    lead: '1.75rem',
    feature: 'clamp(1.75rem, 4vw, 3rem)',
  },
  leaf: {
    xs: '0.375rem',
    s: '0.625rem',
    panel: '0.875rem',
    m: '1.25rem',
    mark: '100% 0',
    tag: '0.75rem 0.1875rem',
    chip: '1.25rem 0.25rem',
    control: '1rem 0.25rem',
    picture: '2rem 0.5rem',
    lead: 'clamp(2.5rem, 5vw, 4rem) 0.75rem',
    feature: 'clamp(2.5rem, 6vw, 5.5rem) 0.75rem',
  },
} satisfies Record<Preset['corners'], Record<string, string>>

/** In pixels, for mail and for social images, which know no rems. */
export const PIXEL_RADII: Record<Preset['corners'], {button: number[]; picture: number[]}> = {
  square: {button: [0], picture: [0]},
  soft: {button: [8], picture: [16]},
  round: {button: [28], picture: [48]},
  leaf: {button: [16, 4], picture: [72, 12]},
}

export const inPixels = (lengths: number[]) => lengths.map((each) => `${each}px`).join(' ')
