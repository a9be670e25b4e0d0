import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Block} from '../ui/primitives/block.tsx'
import {ItemTitle} from '../ui/primitives/heading.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'
import {DESKTOP} from '../ui/theme/screens.ts'

const Stem = styled.ol`
  --offset: calc(var(--sprig) * 1px - (1 - var(--sprig)) * 0.5rem);
  --fold: calc(100% - var(--sprig) * 50%);
  position: relative;
  max-width: 62rem;
  margin-inline: auto;

  &::before {
    content: '';
    position: absolute;
    inset-block: calc(1.5rem + var(--sprig) * 0.5rem) 0;
    inset-inline: 0 auto;
    width: calc(1px + var(--sprig) * 2px);
    background: var(--stem);
  }

  li {
    position: relative;
    padding-block: 0 2rem;
    padding-inline: 3.75rem 0;
  }

  li::before {
    content: '';
    position: absolute;
    inset-inline-start: var(--offset);
    width: calc(1rem + var(--sprig) * 1.5rem);
    margin-top: calc((1 - var(--sprig)) * 0.9rem);
    aspect-ratio: 1;
    scale: var(--onward) 1;
    border-radius: var(--radius-mark);
    background: linear-gradient(135deg, var(--mark) var(--fold), var(--stem) 0);
  }

  li:last-child::before {
    background: linear-gradient(
      135deg,
      color-mix(in srgb, var(--accent) calc(var(--sprig) * 100%), var(--mark)) var(--fold),
      oklch(from var(--accent) calc(l - 0.085) c calc(h - 12)) 0
    );
  }

  li > :first-child {
    font: var(--weight-figure) var(--text-h2) / 1 var(--font-display);
    letter-spacing: calc(-0.04em * var(--tracking));
  }

  ${ItemTitle} {
    margin: 0.5rem 0 0.25rem;
    font-size: var(--text-h4);
  }

  ${DESKTOP} {
    &::before {
      top: calc(1.5rem + var(--sprig) * 2.5rem);
      inset-inline-start: calc(50% - 0.5px - var(--sprig) * 1px);
    }

    li {
      width: 50%;
      min-height: 10.25rem;
      margin-inline-start: 50%;
      padding-block: 0 1rem;
      padding-inline: 6.5rem 0;
    }

    li + li {
      margin-top: -3.5rem;
    }

    li::before {
      width: calc(1rem + var(--sprig) * 3.5rem);
    }

    li:nth-child(odd) {
      margin-inline-start: 0;
      padding-block: 0 1rem;
      padding-inline: 0 6.5rem;
      text-align: end;
    }

    li:nth-child(odd)::before {
      inset-inline-end: var(--offset);
      inset-inline-start: auto;
      scale: calc(-1 * var(--onward)) 1;
    }
  }
`

export const Timeline = (section: SectionProps['timeline']) => (
  <Block section={section}>
    <SectionHead section={section} />
    <Stem data-count={section.items.length}>
      {section.items.map(({_key, when, title, text}) => (
        <li key={_key}>
          <p data-kicker>{when}</p>
          <ItemTitle>{title}</ItemTitle>
          {text && <p>{text}</p>}
        </li>
      ))}
    </Stem>
  </Block>
)
