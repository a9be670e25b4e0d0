import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {CardGrid} from '../ui/cards/picture-card.tsx'
import {Block} from '../ui/primitives/block.tsx'
import {Image} from '../ui/primitives/image.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'

const Pictures = styled(CardGrid)`
  gap: 2rem var(--gap);

  img {
    width: 100%;
    margin-bottom: 0.75rem;
    aspect-ratio: 6 / 5;
    border-radius: var(--radius-m);
    background: var(--plate);
    object-fit: cover;
  }

  li:first-child img {
    border-radius: var(--radius-lead);
  }
`

export const Gallery = (section: SectionProps['gallery']) => (
  <Block section={section}>
    <SectionHead section={section} />
    <Pictures data-count={section.images.length}>
      {section.images.map((picture) => (
        <li key={picture._key}>
          <figure>
            <Image picture={picture} sizes="(min-width: 40rem) 40vw, 90vw" />
            {picture.caption && (
              <figcaption>
                <small>{picture.caption}</small>
              </figcaption>
            )}
          </figure>
        </li>
      ))}
    </Pictures>
  </Block>
)
