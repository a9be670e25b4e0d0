import {Star} from 'lucide'
import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {foreign, useSay, useWords} from '../ui/language/reading.ts'
import {Block} from '../ui/primitives/block.tsx'
import {Icon} from '../ui/primitives/icon.tsx'
import {Person} from '../ui/primitives/person.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'
import {DESKTOP, TABLET} from '../ui/theme/screens.ts'

const Quote = styled.figure`
  display: flex;
  flex-direction: column;
  gap: 1.125rem;
  height: 100%;
  padding: var(--pad);
  border-radius: var(--radius-m);

  blockquote {
    margin-bottom: auto;
    font-size: var(--text-lead);
    line-height: 1.38;
  }

  &:not([data-tone]) {
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  &[data-tone] {
    --pastel: var(--chip);
    padding: clamp(1.75rem, 4vw, 3.5rem);
    border-radius: var(--radius-feature);

    blockquote {
      padding-bottom: 1.5rem;
      font: var(--weight-quote) clamp(1.625rem, 1.1rem + 2vw, 2.875rem) / 1.12 var(--font-display);
      letter-spacing: calc(-0.03em * var(--tracking));
      text-wrap: pretty;
    }
  }
`

const Quotes = styled.ul`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap);

  ${TABLET} {
    grid-template-columns: 1fr 1fr;

    > :first-child,
    > :last-child:nth-child(even) {
      grid-column: span 2;
    }
  }

  ${DESKTOP} {
    grid-template-columns: 7fr 5fr;

    > :first-child,
    > :nth-child(2):last-child {
      grid-row: span 2;
    }

    > :only-child,
    > :nth-child(2n + 4):last-child {
      grid-column: span 2;
    }

    > :nth-child(2):last-child ${Quote} {
      padding: clamp(1.75rem, 4vw, 3.5rem);

      blockquote {
        font: var(--weight-quote) 1.875rem / 1.2 var(--font-display);
        letter-spacing: calc(-0.02em * var(--tracking));
      }
    }
  }
`

const Stars = styled.p`
  display: flex;
  gap: 0.125rem;
  color: var(--emphasis);

  .icon {
    width: 1rem;
    height: 1rem;
    fill: currentColor;
  }
`

export function Testimonials(section: SectionProps['testimonials']) {
  const {quotes} = section
  const [words, say] = [useWords('sections'), useSay()]
  return (
    <Block section={section}>
      <SectionHead section={section} />
      <Quotes data-count={quotes.length}>
        {quotes.map(({_id, quote, rating, name, role, company, image, writtenIn}, index) => (
          <li key={_id}>
            <Quote data-tone={index === 0 ? 'feature' : undefined}>
              {rating && (
                <Stars>
                  <span className="sr-only">{say(words.stars, {count: rating})}</span>
                  {Array.from({length: rating}, (_, star) => (
                    <Icon key={star} shape={Star} />
                  ))}
                </Stars>
              )}
              <blockquote {...foreign(writtenIn)}>{say(words.quoted, {text: quote})}</blockquote>
              <figcaption>
                <Person
                  name={name}
                  about={[role, company].filter(Boolean).join(', ')}
                  image={image}
                />
              </figcaption>
            </Quote>
          </li>
        ))}
      </Quotes>
    </Block>
  )
}
