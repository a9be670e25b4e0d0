import type {MouseEvent, ReactNode} from 'react'
import {styled} from 'styled-components'
import {CardGrid, CardPlate} from '../cards/picture-card.tsx'
import {QuietButton} from '../primitives/buttons.tsx'
import {ItemTitle} from '../primitives/heading.tsx'
import type {Wait} from './use-live-list.ts'

const SKELETON_CARDS = 6

const Bone = styled.div`
  height: 1.25rem;
  margin-top: 1rem;
  border-radius: var(--radius-xs);
  background: var(--wash);
`

const Skeletons = ({label}: {label: string}) => (
  <CardGrid aria-label={label} aria-busy="true">
    {Array.from({length: SKELETON_CARDS}, (_, index) => (
      <li key={index}>
        <CardPlate style={{background: 'var(--wash)'}} />
        <Bone style={{width: '45%'}} />
        <Bone />
        <Bone style={{width: '80%'}} />
      </li>
    ))}
  </CardGrid>
)

interface NothingProps {
  title: string
  hint: string
  role?: 'alert'
  children?: ReactNode
}

export const Nothing = ({title, hint, role, children}: NothingProps) => (
  <div role={role} style={{paddingBlock: '4rem', textAlign: 'center'}}>
    <ItemTitle>{title}</ItemTitle>
    <p>{hint}</p>
    {children}
  </div>
)

/** Stands in for a list that has kept the visitor waiting. `things` is such as "posts". */
export function Waiting({wait, things, retry}: {wait: Wait; things: string; retry: () => void}) {
  if (wait === 'slow') return <Skeletons label={`Loading ${things}`} />
  function onRetry({currentTarget}: MouseEvent) {
    // The button is about to go.
    const tab = currentTarget.closest('pw-island')?.querySelector<HTMLElement>('[aria-current]')
    tab?.focus({preventScroll: true})
    retry()
  }
  const words =
    wait === 'offline'
      ? {title: 'You are offline', hint: `The ${things} will load when you are back online.`}
      : {title: `The ${things} did not load`, hint: 'Check your connection, then try again.'}
  return (
    <Nothing {...words} role="alert">
      <QuietButton type="button" style={{marginTop: '1.5rem'}} onClick={onRetry}>
        Try again
      </QuietButton>
    </Nothing>
  )
}
