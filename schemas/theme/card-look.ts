import {PIXEL_RADII} from './corners.ts'
import type {Theme} from './theme.ts'

/** What a social image takes from the theme. The server draws it, and the Studio foretells it. */
export function cardLookOf({palette, voice, corners, headingFont, textFont, headingWeight}: Theme) {
  const {light, dark} = palette
  const isLoud = voice === 'loud'
  const {ink, emphasis} = isLoud ? dark : light
  return {
    ground: isLoud ? palette.deep : light.tinted,
    ink,
    emphasis,
    plate: isLoud ? palette.accent : light.plates[0],
    radius: PIXEL_RADII[corners].picture,
    headingFont,
    textFont,
    headingWeight,
  }
}

export type CardLook = ReturnType<typeof cardLookOf>
