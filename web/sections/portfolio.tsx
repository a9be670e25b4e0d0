import {FIRST_PROJECTS, PORTFOLIO_ANCHOR} from '../../schemas/rules/anchors.ts'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {CaseStudyCard} from '../ui/cards/case-study-card.tsx'
import {CardGrid} from '../ui/cards/picture-card.tsx'
import {withParams} from '../../schemas/rules/addresses.ts'
import {Anchor} from '../ui/navigation/anchor.tsx'
import {Block} from '../ui/primitives/block.tsx'
import {Actions, QuietButton} from '../ui/primitives/buttons.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'
import {Tabs} from '../ui/primitives/tabs.tsx'
import {usePagePath} from '../ui/view-context.ts'

export function Portfolio(section: SectionProps['portfolio']) {
  const {work, anchor = PORTFOLIO_ANCHOR} = section
  const path = usePagePath()
  return (
    <Block section={{...section, anchor}}>
      <SectionHead section={section} />
      <Tabs
        label="Kinds of project"
        tabs={work.tabs}
        hrefOf={(value) => `${withParams(path, {work: value})}#${anchor}`}
      />
      <CardGrid data-count={work.shown.length}>
        {work.shown.map((study, index) => (
          <CaseStudyCard
            key={study._id}
            study={study}
            id={index === FIRST_PROJECTS ? `${anchor}-rest` : undefined}
          />
        ))}
      </CardGrid>
      {work.rest && (
        <Actions id={`${anchor}-rest`}>
          <QuietButton as={Anchor} href={withParams(path, {work: work.rest}) + `#${anchor}-rest`}>
            Show every project
          </QuietButton>
        </Actions>
      )}
    </Block>
  )
}
