import type {SectionProps} from '../../schemas/sections/registry.ts'
import {CaseStudyCard, TAGS_ON_A_CARD} from '../ui/cards/case-study-card.tsx'
import {CardGrid, PictureCard} from '../ui/cards/picture-card.tsx'
import {Block} from '../ui/primitives/block.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'
import {Tags} from '../ui/primitives/tags.tsx'

export function Projects(section: SectionProps['projects']) {
  const {caseStudies, items} = section
  return (
    <Block section={section}>
      <SectionHead section={section} />
      <CardGrid data-count={caseStudies.length + items.length}>
        {caseStudies.map((study) => (
          <CaseStudyCard key={study._id} study={study} />
        ))}
        {items.map(({_key, title, client, text, image, link, tags}) => (
          <PictureCard
            key={_key}
            title={title}
            about={[client]}
            text={text}
            image={image}
            standing
            link={link}
          >
            <Tags tags={tags} most={TAGS_ON_A_CARD} />
          </PictureCard>
        ))}
      </CardGrid>
    </Block>
  )
}
