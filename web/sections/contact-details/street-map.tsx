import {useState, type MouseEvent} from 'react'
import {styled} from 'styled-components'
import type {Picture} from '../../../schemas/values/resolved.ts'
import {island} from '../../ui/islands/island.tsx'
import {Anchor} from '../../ui/navigation/anchor.tsx'
import {QuietButton} from '../../ui/primitives/buttons.tsx'
import {Image} from '../../ui/primitives/image.tsx'
import {HALF_PAGE} from '../../ui/primitives/stage.tsx'

const Frame = styled.div`
  position: relative;
  display: grid;
  place-items: end center;
  align-self: stretch;
  min-height: 22rem;
  overflow: hidden;
  border-radius: var(--radius-feature);
  background: var(--plate);

  img,
  iframe {
    position: absolute;
    width: 100%;
    height: 100%;
    border: 0;
    object-fit: cover;
  }

  > div {
    position: relative;
    display: grid;
    gap: 0.5rem;
    margin: 1.5rem;
    padding: 1rem;
    border-radius: var(--radius-m);
    background: var(--surface);
  }
`

const OSM = 'https://www.openstreetmap.org'

/** The button that had it is gone. */
const takeFocus = (map: HTMLElement | null) => map?.focus({preventScroll: true})

function MapOnRequest({lat, lng, image}: {lat: number; lng: number; image: Picture | undefined}) {
  const [asked, setAsked] = useState(false)
  const box = [lng - 0.008, lat - 0.004, lng + 0.008, lat + 0.004].join()
  const show = (event: MouseEvent) => {
    event.preventDefault()
    setAsked(true)
  }
  return (
    <Frame className="no-print">
      {asked ? (
        <iframe
          ref={takeFocus}
          title="Map of our office"
          src={`${OSM}/export/embed.html?bbox=${box}&marker=${lat},${lng}`}
        />
      ) : (
        <>
          {image && <Image picture={image} sizes={HALF_PAGE} />}
          <div>
            <QuietButton
              as={Anchor}
              href={`${OSM}/?mlat=${lat}&mlon=${lng}#map=16/${lat}/${lng}`}
              onClick={show}
            >
              Show the map
            </QuietButton>
            <small>It is loaded from OpenStreetMap.</small>
          </div>
        </>
      )}
    </Frame>
  )
}

/** OpenStreetMap is contacted only when the visitor asks. Without a script, the button is a link. */
export const StreetMap = island(MapOnRequest)
