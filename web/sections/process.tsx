import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Block} from '../ui/primitives/block.tsx'
import {ItemTitle} from '../ui/primitives/heading.tsx'
import {Image} from '../ui/primitives/image.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'
import {StepNumber} from '../ui/primitives/step-number.ts'
import {DESKTOP, TABLET_UP} from '../ui/theme/screens.ts'

const Steps = styled.ol`
  display: grid;

  li {
    display: flex;
    align-items: center;
    gap: 1.25rem;
    min-width: 0;
    padding-block: 1.25rem;
    border-top: 1px solid var(--line);
  }

  img {
    flex: none;
    width: 5rem;
  }

  img:where(:not([data-cut-out])) {
    aspect-ratio: 1;
    border-radius: var(--radius-m);
    object-fit: cover;
  }

  ${ItemTitle} {
    margin: 0.875rem 0 0.5rem;
  }

  ${TABLET_UP} {
    --cols: 3;
    grid-template-columns: repeat(var(--cols), 1fr);
    row-gap: 2.5rem;

    &:is([data-count='2'], [data-count='4']) {
      --cols: 2;
    }

    &:is([data-count='7'], [data-count='8']) {
      --cols: 4;
    }

    /* A subgrid keeps the line level when only some steps have a picture. */
    li {
      display: grid;
      grid-row: span 2;
      grid-template: subgrid / minmax(0, 1fr);
      align-items: start;
      gap: 0;
      padding: 0;
      border: 0;
    }

    img {
      width: 100%;
      height: clamp(13rem, 20vw, 16rem);
    }

    &:has(img:not([data-cut-out])) {
      column-gap: var(--gap);
    }

    [data-cut-out] {
      object-fit: contain;
      object-position: var(--start) bottom;
    }

    img:not([data-cut-out]) {
      margin-bottom: var(--gap);
    }

    li > div {
      grid-row: 2;
      padding-block: 1.25rem 0;
      padding-inline: 0 1.75rem;
      border-top: calc(1px + var(--sprig) * 1px) solid var(--stem);
    }

    p {
      max-width: 22rem;
    }
  }

  ${DESKTOP} {
    &[data-count='4'] {
      --cols: 4;
    }

    &[data-count='5'] {
      --cols: 5;
    }

    &[data-count='6'] {
      --cols: 6;
      font-size: 1rem;
    }
  }
`

const When = styled.p`
  display: flex;
  align-items: center;
  gap: 0.625rem;
  color: var(--muted);
  font-size: var(--text-small);
`

export function Process(section: SectionProps['process']) {
  return (
    <Block section={section}>
      <SectionHead section={section} />
      <Steps data-count={section.items.length}>
        {section.items.map(({_key, title, text, when, image}, index) => (
          <li key={_key}>
            {image && (
              <Image
                picture={image}
                sizes={`(min-width: 40rem) ${image.cutOut ? 12 : 26}rem, 8rem`}
              />
            )}
            <div>
              <When data-kicker>
                <StepNumber aria-hidden="true">{index + 1}</StepNumber> {when}
              </When>
              <ItemTitle>{title}</ItemTitle>
              {text && <p>{text}</p>}
            </div>
          </li>
        ))}
      </Steps>
    </Block>
  )
}
