import type {Picture} from '../../../schemas/values/resolved.ts'

/** A picture with its place in the rows. */
export interface Tile {
  picture: Picture & {_key: string}
  /** Its width on each kind of screen, as CSS variables. */
  widths: Record<string, string>
  sizes: string
}
