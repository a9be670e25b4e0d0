import type {SectionProps} from '../../schemas/sections/registry.ts'
import {CardItems} from '../ui/cards/cards.tsx'
import {TAGS_ON_A_CARD} from '../ui/cards/case-study-card.tsx'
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
        <CardItems of={caseStudies} />
        {items.map(({_key, title, client, text, image, link, tags}) => (
          <li key={_key}>
            <PictureCard
              title={title}
              about={[client]}
              text={text}
              image={image}
              standing
              link={link}
            >
              <Tags tags={tags} most={TAGS_ON_A_CARD} />
            </PictureCard>
          </li>
        ))}
      </CardGrid>
    </Block>
  )
}
