import {AppWindow, CalendarDays, ClipboardList, Headphones, MapPin} from 'lucide'
import {styled} from 'styled-components'
import {EMBED_HEIGHTS} from '../../schemas/media/embed-address.ts'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {FrameBox, FrameOnRequest} from '../ui/media/frame-on-request.tsx'
import {PrintedLink} from '../ui/media/printed-link.tsx'
import {Block} from '../ui/primitives/block.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'

const ICONS = {
  map: MapPin,
  audio: Headphones,
  calendar: CalendarDays,
  form: ClipboardList,
  other: AppWindow,
}

const Window = styled(FrameBox)`
  /* A long form gets its room once it is asked for. */
  min-block-size: min(var(--height), 30rem);
  border-radius: var(--radius-m);

  &:has(iframe) {
    min-block-size: var(--height);
    background: white;
  }
`

export function Embed(section: SectionProps['embed']) {
  const {heading, address, title, image} = section
  const {least, most} = EMBED_HEIGHTS
  const height = Math.min(most, Math.max(least, section.height ?? address.height))
  const size: Record<string, string> = {'--height': `${height}px`}
  return (
    <Block section={section}>
      {heading && <SectionHead section={{...section, heading}} />}
      <Window className="no-print" style={size}>
        <FrameOnRequest
          framed={address}
          title={title}
          look={{icon: ICONS[address.kind]}}
          poster={image}
          sizes="(min-width: 88rem) 80rem, 90vw"
        />
      </Window>
      <PrintedLink href={address.href} label={title} />
    </Block>
  )
}
