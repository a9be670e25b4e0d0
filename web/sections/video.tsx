import type {SectionProps} from '../../schemas/sections/registry.ts'
import {VideoFigure} from '../ui/media/video-figure.tsx'
import {Block} from '../ui/primitives/block.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'

export function Video(section: SectionProps['video']) {
  const {heading, video} = section
  return (
    <Block section={section}>
      {heading && <SectionHead section={{...section, heading}} />}
      <VideoFigure video={video} sizes="(min-width: 88rem) 80rem, 90vw" />
    </Block>
  )
}
