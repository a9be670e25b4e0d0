import {PORTFOLIO_ANCHOR} from '../../../schemas/rules/anchors.ts'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {useOwnCard} from '../../ui/cards/own-card.ts'
import {Block} from '../../ui/primitives/block.tsx'
import {SectionHead} from '../../ui/primitives/section-head.tsx'
import {usePagePath} from '../../ui/view-context.ts'
import {LiveProjects} from './live-projects.tsx'

export function Portfolio(section: SectionProps['portfolio']) {
  const {_key, work, anchor = PORTFOLIO_ANCHOR} = section
  return (
    <Block section={{...section, anchor}}>
      <SectionHead section={section} />
      <LiveProjects
        path={usePagePath()}
        anchor={anchor}
        sectionKey={_key}
        first={work}
        Card={useOwnCard('caseStudy')}
      />
    </Block>
  )
}
