import {Text} from '@sanity/ui'
import {styled} from 'styled-components'
import {usePictureUrl} from '../inputs/use-picture-url.ts'
import {extensionOf, kindOf} from './assets.ts'

/** Chequered, so that a white or black drawing on nothing shows in either scheme. */
const Ground = styled.span`
  display: grid;
  place-items: center;
  position: relative;
  aspect-ratio: 4 / 3;
  width: 100%;
  border-radius: 4px;
  overflow: hidden;
  background: repeating-conic-gradient(#8882 0 25%, #8881 0 50%) 0 0 / 1rem 1rem;

  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: scale-down;
  }
`

export function Thumbnail({id, width = 320}: {id: string; width?: number}) {
  const url = usePictureUrl(kindOf(id) === 'image' && {_type: 'image', asset: {_ref: id}}, width)
  return (
    <Ground>
      {url ? (
        <img src={url} alt="" loading="lazy" draggable={false} />
      ) : (
        <Text as="span" size={3} weight="semibold" muted aria-hidden>
          {extensionOf(id).toUpperCase()}
        </Text>
      )}
    </Ground>
  )
}
