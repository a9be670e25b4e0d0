import type {MouseEvent, ReactNode} from 'react'
import {styled} from 'styled-components'
import {CardGrid, CardPlate} from '../cards/picture-card.tsx'
import {useWords} from '../language/reading.ts'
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

interface WaitingProps {
  wait: Wait
  words: Record<'loading' | 'whenOnline' | 'notLoaded', string>
  retry: () => void
}

/** Stands in for a list that has kept the visitor waiting. */
export function Waiting({wait, words, retry}: WaitingProps) {
  const lists = useWords('lists')
  if (wait === 'slow') return <Skeletons label={words.loading} />
  function onRetry({currentTarget}: MouseEvent) {
    // The button is about to go.
    const tab = currentTarget.closest('pw-island')?.querySelector<HTMLElement>('[aria-current]')
    tab?.focus({preventScroll: true})
    retry()
  }
  const told =
    wait === 'offline'
      ? {title: lists.offline, hint: words.whenOnline}
      : {title: words.notLoaded, hint: lists.checkConnection}
  return (
    <Nothing {...told} role="alert">
      <QuietButton type="button" style={{marginTop: '1.5rem'}} onClick={onRetry}>
        {lists.tryAgain}
      </QuietButton>
    </Nothing>
  )
}
