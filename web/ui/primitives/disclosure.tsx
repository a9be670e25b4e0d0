import {Plus} from 'lucide'
import type {ReactNode} from 'react'
import {styled} from 'styled-components'
import {Icon} from './icon.tsx'

const Details = styled.details`
  border-top: 1px solid var(--line);

  &:last-of-type {
    border-bottom: 1px solid var(--line);
  }

  > summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1.5rem;
    padding-block: 1.375rem;
    font: var(--text-lead) / 1.25 var(--font-display);
    font-weight: calc(var(--weight-title) - 20);
    letter-spacing: calc(-0.015em * var(--tracking));
  }

  > summary > .icon {
    width: 2.25rem;
    height: 2.25rem;
    padding: 0.5625rem;
    border-radius: var(--radius-m);
    background: var(--wash);
    stroke-width: 2.25;

    > * {
      transform-origin: center;
      transition: rotate var(--quick) var(--ease);
    }
  }

  &[open] > summary > .icon {
    background: var(--accent);
    color: var(--on-accent);

    > * {
      rotate: 45deg;
    }
  }

  > div {
    margin-top: -0.5rem;
    padding-bottom: 1.75rem;
  }
`

interface DisclosureProps {
  id?: string
  summary: ReactNode
  startsOpen: boolean
  children: ReactNode
}

/** A row that opens and closes, with no script. */
export function Disclosure({id, summary, startsOpen, children}: DisclosureProps) {
  return (
    // In the preview, it may be toggled before hydration.
    <Details id={id} open={startsOpen} suppressHydrationWarning>
      <summary>
        {summary}
        <Icon shape={Plus} />
      </summary>
      {children}
    </Details>
  )
}
