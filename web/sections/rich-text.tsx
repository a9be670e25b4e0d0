import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Block} from '../ui/primitives/block.tsx'
import {SectionHead, Split} from '../ui/primitives/section-head.tsx'
import {Portable} from '../ui/text/portable.tsx'
import {LongProse} from '../ui/text/prose.ts'

export function RichText(section: SectionProps['richText']) {
  const {heading, body} = section
  if (!heading) {
    return (
      <Block section={section}>
        <LongProse style={{marginInline: 'auto'}}>
          <Portable value={body} />
        </LongProse>
      </Block>
    )
  }
  return (
    <Block section={section}>
      <Split>
        <SectionHead section={{...section, heading}} />
        <LongProse>
          <Portable value={body} />
        </LongProse>
      </Split>
    </Block>
  )
}
