import {use, type ReactNode} from 'react'
import {styled} from 'styled-components'
import {OpensPage} from './opens-page.ts'

const Large = styled.h2`
  font-size: var(--text-h2);
  line-height: 1.04;
  letter-spacing: -0.028em;
  white-space: pre-line;

  em {
    display: block;
    color: var(--emphasis);
    font-style: normal;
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
  line-height: 1;
  letter-spacing: -0.032em;
`

function Title({className, children}: {className?: string; children: ReactNode}) {
  const Tag = use(OpensPage) ? 'h2' : 'h3'
  return <Tag className={className}>{children}</Tag>
}

/** The title of a card, step or other item in a section. */
export const ItemTitle = styled(Title)`
  font-size: var(--text-h3);
  font-weight: 500;
  line-height: 1.18;
  letter-spacing: -0.015em;

  ~ p {
    color: var(--muted);
  }
`

export const Eyebrow = styled.p`
  display: flex;
  align-items: center;
  gap: 0.625rem;
  margin-bottom: 1.25rem;
  font-size: var(--text-small);
  font-weight: 550;

  &::before {
    content: '';
    flex: none;
    width: 0.75rem;
    height: 0.75rem;
    border-radius: 100% 0;
    background: var(--frond-lit);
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
