import {useState} from 'react'
import {styled} from 'styled-components'
import {Image} from '../../ui/primitives/image.tsx'
import type {Tile} from './tile.ts'

const Layers = styled.div`
  position: relative;
  inline-size: min(100cqi, 100cqb * var(--ratio), max(var(--own-width), 48rem));
  aspect-ratio: var(--ratio);

  /* A light plate, since a cut-out may be drawn in dark lines. */
  &:has([data-cut-out]) {
    background: var(--plate);
    color-scheme: light;
  }

  img {
    position: absolute;
    inline-size: 100%;
    block-size: 100%;
  }
`

/** The page's small copy shows at once. It goes when the large one arrives, and stays if that fails. */
export function Enlarged({picture, sizes}: Tile) {
  const [large, setLarge] = useState<'loading' | 'loaded' | 'failed'>('loading')
  const ratio = picture.width / picture.height
  const shape: Record<string, string> = {'--ratio': `${ratio}`, '--own-width': `${picture.width}px`}
  return (
    <Layers style={shape} data-picture>
      {large !== 'loaded' && (
        <Image picture={large === 'failed' ? picture : {...picture, alt: ''}} sizes={sizes} />
      )}
      {large !== 'failed' && (
        <div onLoad={() => setLarge('loaded')} onError={() => setLarge('failed')}>
          <Image picture={picture} sizes={`min(100vw, ${Math.ceil(ratio * 100)}vh)`} eager />
        </div>
      )}
    </Layers>
  )
}
