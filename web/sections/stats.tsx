import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Block} from '../ui/primitives/block.tsx'
import {FigureList} from '../ui/primitives/figure-list.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'

export const Stats = (section: SectionProps['stats']) => (
  <Block section={section}>
    <SectionHead section={section} />
    <FigureList items={section.items} />
  </Block>
)
