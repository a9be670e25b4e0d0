import {use, type ReactNode} from 'react'
import {styled} from 'styled-components'
import {OpensPage} from './opens-page.ts'

const Large = styled.h2`
  font-size: var(--text-h2);
  line-height: calc(1.04 * var(--leading));
  letter-spacing: calc(-0.028em * var(--tracking));
  white-space: pre-line;

  em {
    display: block;
    color: var(--highlight);
    font-style: var(--highlight-style);
  }
`

interface HeadingProps {
  heading: string
  highlight?: string
  className?: string
}

/** A section's two-toned heading. */
export function Heading({heading, highlight, className}: HeadingProps) {
  return (
    <Large as={use(OpensPage) ? 'h1' : 'h2'} className={className}>
      {heading}
      {highlight && <em> {highlight}</em>}
    </Large>
  )
}

export const PageHeading = styled(Heading)`
  font-size: var(--text-h1);
  line-height: var(--leading);
  letter-spacing: calc(-0.032em * var(--tracking));
`

function Title({className, children}: {className?: string; children: ReactNode}) {
  const Tag = use(OpensPage) ? 'h2' : 'h3'
  return <Tag className={className}>{children}</Tag>
}

/** The title of a card, step or other item in a section. */
export const ItemTitle = styled(Title)`
  font-size: var(--text-h3);
  font-weight: var(--weight-title);
  line-height: 1.18;
  letter-spacing: calc(-0.015em * var(--tracking));

  ~ p {
    color: var(--muted);
  }
`

export const Eyebrow = styled.p`
  display: flex;
  align-items: center;
  gap: 0.625rem;
  margin-bottom: 1.25rem;
  font-size: var(--label-size);
  font-weight: 550;
  letter-spacing: var(--label-tracking);
  text-transform: var(--label-case);

  &::before {
    content: '';
    flex: none;
    width: calc(0.5rem + var(--sprig) * 0.25rem);
    aspect-ratio: 1;
    border-radius: var(--radius-mark);
    background: var(--mark);
  }
`

export const Lead = styled.p`
  max-width: 34rem;
  margin-top: 1.5rem;
  color: var(--muted);
  font-size: var(--text-lead);
  line-height: 1.45;
  white-space: pre-line;
`
