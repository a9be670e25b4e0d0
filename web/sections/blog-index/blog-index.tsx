import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {useOwnCard} from '../../ui/cards/own-card.ts'
import {Block} from '../../ui/primitives/block.tsx'
import {SectionHead} from '../../ui/primitives/section-head.tsx'
import {usePagePath} from '../../ui/view-context.ts'
import {LivePosts} from './live-posts.tsx'

export const BlogIndex = (section: SectionProps['blogIndex']) => (
  <Block section={section}>
    <SectionHead section={section} />
    <LivePosts
      path={usePagePath()}
      sectionKey={section._key}
      first={section.search}
      Card={useOwnCard('post')}
    />
  </Block>
)
