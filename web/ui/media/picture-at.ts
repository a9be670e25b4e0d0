import type {Picture} from '../../../schemas/values/resolved.ts'

/** A picture's address where there can be no `srcset`. The widths are among those of `Image`. */
export const pictureAt = ({url}: Picture, width: 1280 | 2048) =>
  url.endsWith('.svg') ? url : `${url}&w=${width}`
