import {styled} from 'styled-components'
import type {Picture} from '../../../schemas/values/resolved.ts'
import {Image} from './image.tsx'

export const HALF_PAGE = '(min-width: 64rem) 40rem, 90vw'

const Plate = styled.div`
  overflow: hidden;
  border-radius: var(--radius-feature);

  img {
    width: 100%;
    aspect-ratio: 3 / 2;
    object-fit: cover;
  }

  &[data-tone] img {
    aspect-ratio: 6 / 5;
  }
`

/** A section's large picture. `featured` makes it taller, and puts a plate behind a cut-out. */
export function Stage({
  picture,
  featured,
  eager,
}: {
  picture: Picture
  featured: boolean
  eager: boolean
}) {
  return (
    <Plate data-tone={featured ? 'feature' : undefined}>
      <Image picture={picture} sizes={HALF_PAGE} eager={eager} />
    </Plate>
  )
}
