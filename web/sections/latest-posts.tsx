import type {SectionProps} from '../../schemas/sections/registry.ts'
import {PostCards} from '../cards/post-cards.tsx'
import {Block} from '../primitives/block.tsx'
import {SectionHead} from '../primitives/section-head.tsx'

export const LatestPosts = (section: SectionProps['latestPosts']) => (
  <Block section={section}>
    <SectionHead section={section} />
    <PostCards posts={section.posts} />
  </Block>
)
