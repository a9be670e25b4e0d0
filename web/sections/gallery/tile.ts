import type {Picture} from '../../../schemas/values/resolved.ts'

/** Up to this many are shown large. More make a contact sheet, which is quicker to scroll through. */
export const FEW = 6

/** A picture with its place in the rows. */
export interface Tile {
  picture: Picture & {_key: string}
  /** Its width on each kind of screen, as CSS variables. */
  widths: Record<string, string>
  sizes: string
}
