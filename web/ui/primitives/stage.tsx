import {styled} from 'styled-components'
import type {Picture} from '../../../schemas/values/resolved.ts'
import {Image} from './image.tsx'

export const HALF_PAGE = '(min-width: 64rem) 40rem, 90vw'

const Plate = styled.div`
  overflow: hidden;
  border-radius: var(--leaf-l);

  img {
    width: 100%;
    aspect-ratio: 3 / 2;
    object-fit: cover;
  }

  &[data-tone] img {
    aspect-ratio: 6 / 5;
  }
`

/** A large leaf-shaped picture. `sunlit` makes it taller and puts yellow behind it. */
export function Stage({
  picture,
  sunlit,
  eager,
}: {
  picture: Picture
  sunlit: boolean
  eager: boolean
}) {
  return (
    <Plate data-tone={sunlit ? 'sun' : undefined}>
      <Image picture={picture} sizes={HALF_PAGE} eager={eager} />
    </Plate>
  )
}
