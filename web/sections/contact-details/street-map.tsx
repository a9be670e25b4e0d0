import {styled} from 'styled-components'
import {OPEN_STREET_MAP} from '../../../schemas/media/embed-services.ts'
import type {Picture} from '../../../schemas/values/resolved.ts'
import {useWords} from '../../ui/language/reading.ts'
import {FrameBox, FrameOnRequest} from '../../ui/media/frame-on-request.tsx'
import {HALF_PAGE} from '../../ui/primitives/stage.tsx'

const Box = styled(FrameBox)`
  align-self: stretch;
  min-block-size: 22rem;
  border-radius: var(--radius-feature);
`

export function StreetMap({
  lat,
  lng,
  image,
}: {
  lat: number
  lng: number
  image: Picture | undefined
}) {
  const words = useWords('contact')
  const box = [lng - 0.008, lat - 0.004, lng + 0.008, lat + 0.004].join()
  const framed = {
    service: 'OpenStreetMap',
    frameSrc: `${OPEN_STREET_MAP}/export/embed.html?bbox=${box}&marker=${lat},${lng}`,
    href: `${OPEN_STREET_MAP}/?mlat=${lat}&mlon=${lng}#map=16/${lat}/${lng}`,
  }
  return (
    <Box className="no-print">
      <FrameOnRequest
        framed={framed}
        title={words.map}
        look={{label: words.showMap}}
        poster={image}
        sizes={HALF_PAGE}
      />
    </Box>
  )
}
