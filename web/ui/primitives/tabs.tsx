import type {MouseEvent} from 'react'
import {styled} from 'styled-components'
import type {Tab} from '../../../schemas/values/resolved.ts'
import {Anchor} from '../navigation/anchor.tsx'

export const TabRow = styled.nav`
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
  margin: -1rem 0 2rem;
  padding-bottom: 1rem;
  border-bottom: 1px solid var(--line);

  a {
    padding: 0.625rem clamp(0.75rem, 2vw, 1.125rem);
    border-radius: var(--radius-control);
    color: var(--muted);
    font-size: 1rem;
    font-weight: 500;
  }

  a:hover {
    background: var(--wash);
  }

  a[aria-current] {
    background: var(--action);
    color: var(--on-action);
  }
`

interface TabsProps {
  label: string
  tabs: Tab[]
  hrefOf: (value: string | undefined) => string
  onChoose?: (event: MouseEvent<HTMLAnchorElement>, value: string | undefined) => void
}

/** Filters as links, so that each has an address and none needs a script. */
export const Tabs = ({label, tabs, hrefOf, onChoose}: TabsProps) => (
  <TabRow aria-label={label}>
    {tabs.map(({title, value, current}) => (
      <Anchor
        key={value ?? ''}
        href={hrefOf(value)}
        aria-current={current || undefined}
        onClick={onChoose && ((event) => onChoose(event, value))}
      >
        {title}
      </Anchor>
    ))}
  </TabRow>
)
