import {styled} from 'styled-components'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {useSay, useWords} from '../../ui/language/reading.ts'
import {ItemTitle} from '../../ui/primitives/heading.tsx'
import {Image} from '../../ui/primitives/image.tsx'
import {Person} from '../../ui/primitives/person.tsx'
import {Ticked} from '../../ui/primitives/tick.tsx'

const Column = styled.div`
  max-width: 31rem;
  padding-top: 2.25rem;
  border-top: 1px solid var(--line);

  ${ItemTitle} {
    font-size: var(--text-h4);
    font-weight: calc(var(--weight-title) + 50);
  }

  ul {
    display: grid;
    gap: 0.875rem;
    margin: 1.25rem 0 2.5rem;
  }
`

const Host = styled.div`
  overflow: hidden;
  border-radius: var(--radius-feature);

  figure {
    padding: var(--pad);
  }

  blockquote {
    margin: 0.75rem 0 1.5rem;
    font: var(--text-h3) / 1.25 var(--font-display);
    font-weight: calc(var(--weight-quote) - 20);
    letter-spacing: calc(-0.02em * var(--tracking));
  }

  > img:not([data-cut-out]) {
    width: 100%;
    aspect-ratio: 3 / 2;
    object-fit: cover;
  }

  > [data-cut-out] {
    width: min(100%, 26rem);
    margin-block: -2rem 0;
    margin-inline: auto 0;
  }
`

export function Aside({pointsTitle, points, quote, host, image}: SectionProps['consultationForm']) {
  const [words, say] = [useWords('sections'), useSay()]
  if (points.length === 0 && !(quote && host)) return null
  return (
    <Column>
      {pointsTitle && <ItemTitle>{pointsTitle}</ItemTitle>}
      <ul>
        {points.map((point, index) => (
          <li key={index}>
            <Ticked text={point} />
          </li>
        ))}
      </ul>
      {quote && host && (
        <Host data-tone="dark">
          <figure>
            <blockquote>{say(words.quoted, {text: quote})}</blockquote>
            <figcaption>
              <Person name={host.name} about={host.role} image={host.image} />
            </figcaption>
          </figure>
          {image && <Image picture={image} sizes="min(90vw, 26rem)" />}
        </Host>
      )}
    </Column>
  )
}
