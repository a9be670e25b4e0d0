import {styled} from 'styled-components'
import {markedBullets} from '../primitives/bullets.tsx'

/** Styles whatever Portable Text renders. */
export const Prose = styled.div`
  > * + * {
    margin-top: 1.125rem;
  }

  > :is(h2, h3, h4):not(:first-child) {
    margin-top: 1.75em;
  }

  > h2 {
    font-size: clamp(1.625rem, 3vw, 2.125rem);
    line-height: 1.15;
    letter-spacing: calc(-0.028em * var(--tracking));
  }

  > :is(h3, h4) {
    font-size: 1.25em;
    font-weight: var(--weight-title);
    line-height: 1.2;
    letter-spacing: calc(-0.015em * var(--tracking));
  }

  > h4 {
    font-size: 1.0625em;
  }

  :is(p, li, blockquote) a {
    color: var(--link);
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }

  ul {
    ${markedBullets}
  }

  ol {
    padding-inline-start: 1.5rem;
    list-style: decimal;

    > li {
      padding: 0.1875rem 0.25rem;
    }

    > li::marker {
      color: var(--emphasis);
      font-weight: 600;
    }
  }

  > blockquote {
    margin-block: 2.25rem;
    padding-block: 1.75rem;
    border-block: 1px solid var(--line);
    color: var(--emphasis);
    font: var(--weight-quote) clamp(1.5rem, 3vw, 2rem) / 1.2 var(--font-display);
    letter-spacing: calc(-0.025em * var(--tracking));
  }

  > :is(figure, section):not(:first-child) {
    margin-block: 1.75rem;
  }

  > figure img {
    border-radius: var(--radius-m);
  }

  figcaption {
    margin-block: 0.5rem;
    color: var(--muted);
    font-size: var(--text-small);
  }

  code,
  pre {
    border-radius: var(--radius-xs);
    background: var(--wash);
    font:
      0.85em / 1.6 ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }

  code {
    padding: 0.125em 0.375em;
  }

  pre {
    padding: 1.25rem;
    border-radius: var(--radius-panel);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
`

export const LongProse = styled(Prose)`
  max-width: 45rem;
  font-size: clamp(1.0625rem, 1rem + 0.3vw, 1.1875rem);
  line-height: 1.62;
`
