import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Cards} from '../ui/cards/cards.tsx'
import {Block} from '../ui/primitives/block.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'

export const LatestPosts = (section: SectionProps['latestPosts']) => (
  <Block section={section}>
    <SectionHead section={section} />
    <Cards of={section.posts} />
  </Block>
)
