import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Block} from '../ui/primitives/block.tsx'
import {ItemTitle} from '../ui/primitives/heading.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'
import {DESKTOP} from '../ui/theme/screens.ts'

const Stem = styled.ol`
  position: relative;
  max-width: 62rem;
  margin-inline: auto;

  &::before {
    content: '';
    position: absolute;
    inset: 2rem auto 0 0;
    width: 3px;
    background: var(--frond-shade);
  }

  li {
    position: relative;
    padding: 0 0 2rem 3.75rem;
  }

  li::before {
    content: '';
    position: absolute;
    left: 1px;
    width: 2.5rem;
    aspect-ratio: 1;
    border-radius: 100% 0;
    background: linear-gradient(135deg, var(--frond-lit) 50%, var(--frond-shade) 50%);
  }

  li:last-child::before {
    background: linear-gradient(135deg, var(--sun-400) 50%, var(--sun-500) 50%);
  }

  li > :first-child {
    font: 350 var(--text-h2) / 1 var(--font-display);
    letter-spacing: -0.04em;
  }

  ${ItemTitle} {
    margin: 0.5rem 0 0.25rem;
    font-size: var(--text-h4);
  }

  ${DESKTOP} {
    &::before {
      top: 4rem;
      left: calc(50% - 1.5px);
    }

    li {
      width: 50%;
      min-height: 10.25rem;
      margin-left: 50%;
      padding: 0 0 1rem 6.5rem;
    }

    li + li {
      margin-top: -3.5rem;
    }

    li::before {
      width: 4.5rem;
    }

    li:nth-child(odd) {
      margin-left: 0;
      padding: 0 6.5rem 1rem 0;
      text-align: right;
    }

    li:nth-child(odd)::before {
      right: 1px;
      left: auto;
      scale: -1 1;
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
