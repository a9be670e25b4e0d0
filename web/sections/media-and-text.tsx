import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Block, Halves} from '../ui/primitives/block.tsx'
import {More, MoreLink} from '../ui/primitives/buttons.tsx'
import {Figure} from '../ui/primitives/figure.tsx'
import {Eyebrow, Heading, Lead} from '../ui/primitives/heading.tsx'
import {Image} from '../ui/primitives/image.tsx'
import {HALF_PAGE} from '../ui/primitives/stage.tsx'
import {DESKTOP} from '../ui/theme/screens.ts'
import {Portable} from '../ui/text/portable.tsx'
import {Prose} from '../ui/text/prose.ts'

const Plate = styled.div`
  overflow: hidden;
  border-radius: var(--radius-feature);

  img {
    width: 100%;
    max-height: min(44rem, 125vw);
    object-fit: cover;
  }

  &:has([data-cut-out]) {
    padding: 7% 6% 0;
    background: var(--plate);
  }

  [data-cut-out] {
    max-height: none;
    border-radius: var(--radius-m) var(--radius-m) 0 0;
  }

  ${DESKTOP} {
    &[data-side='right'] {
      order: 1;
    }
  }
`

const Words = styled.div`
  ${More} {
    margin-top: 2rem;
  }
`

const Facts = styled.ul`
  --figure: clamp(2.25rem, 4vw, 3.25rem);
  display: flex;
  flex-wrap: wrap;
  gap: 1rem clamp(1.5rem, 4vw, 3.5rem);
  margin-top: 2.25rem;
  padding-top: 1.75rem;
  border-top: 1px solid var(--line);

  small {
    margin-top: 0.375rem;
  }
`

export function MediaAndText(section: SectionProps['mediaAndText']) {
  const {eyebrow, heading, highlight, body, items, link, image, side} = section
  return (
    <Block section={section}>
      <Halves>
        {image && (
          <Plate data-side={side}>
            <Image picture={image} sizes={HALF_PAGE} />
          </Plate>
        )}
        <Words>
          {eyebrow && <Eyebrow data-kicker>{eyebrow}</Eyebrow>}
          <Heading heading={heading} highlight={highlight} />
          <Lead as={Prose}>
            <Portable value={body} />
          </Lead>
          {items.length > 0 && (
            <Facts>
              {items.map(({_key, figure, title}) => (
                <li key={_key}>
                  <Figure value={figure} />
                  <small>{title}</small>
                </li>
              ))}
            </Facts>
          )}
          {link && <MoreLink link={link} />}
        </Words>
      </Halves>
    </Block>
  )
}
