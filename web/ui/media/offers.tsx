// What stands in a frame's place until the visitor asks for it.
import {Play} from 'lucide'
import type {MouseEvent} from 'react'
import {styled} from 'styled-components'
import type {IconShape} from '../../../schemas/rules/icons.ts'
import {useSay, useWords} from '../language/reading.ts'
import {Anchor} from '../navigation/anchor.tsx'
import {QuietButton} from '../primitives/buttons.tsx'
import {Icon} from '../primitives/icon.tsx'

interface Panel {
  /** The button's words, where they say all. Otherwise the title stands above a plain one. */
  label?: string
  icon?: IconShape
}

export type Look = 'player' | Panel

interface Offer {
  href: string
  title: string
  note: string
  onClick: (event: MouseEvent) => void
}

const Cover = styled(Anchor)`
  position: absolute;
  inset: 0;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: end;
  container-type: inline-size;
  border-radius: inherit;
  color: var(--on-deep);

  &:focus-visible {
    outline: 3px solid white;
    outline-offset: -6px;
    box-shadow: inset 0 0 0 9px black;
  }

  > .icon {
    position: absolute;
    inset: 0;
    box-sizing: content-box;
    inline-size: clamp(1.375rem, 3.5cqi, 2.25rem);
    block-size: auto;
    margin: auto;
    padding: clamp(1rem, 2.75cqi, 1.875rem);
    border-radius: var(--radius-control);
    background: var(--accent);
    box-shadow: 0 0.25rem 2rem rgb(0 0 0 / 0.5);
    color: var(--on-accent);
    fill: currentColor;
    transition: scale var(--quick) var(--ease);
  }

  &:hover > .icon {
    scale: 1.08;
  }

  > span {
    padding: 2rem clamp(0.875rem, 3cqi, 2rem) clamp(0.625rem, 2.5cqi, 1.75rem);
  }

  img + & > span {
    background: linear-gradient(transparent, rgb(0 0 0 / 0.66) 2.25rem, rgb(0 0 0 / 0.8));
    color: white;
  }

  strong {
    display: block;
    overflow: hidden;
    font: var(--weight-title) clamp(1rem, 2.75cqi, 1.625rem) / 1.3 var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    color: inherit;
    font-size: clamp(var(--text-label), 2cqi, var(--text-small));
  }
`

export function PlayOffer({title, note, ...link}: Offer) {
  const words = useWords('media')
  return (
    <Cover {...link}>
      <span>
        <span className="sr-only">{words.play} </span>
        <strong>{title}</strong> <small aria-live="polite">{note}</small>
      </span>
      <Icon shape={Play} />
    </Cover>
  )
}

const Card = styled.div`
  position: relative;
  display: grid;
  gap: 0.5rem;
  place-self: center;
  max-inline-size: 26rem;
  margin: 1.5rem;
  padding: 1rem;
  border-radius: var(--radius-m);
  background: var(--surface);
  text-align: center;

  img + & {
    align-self: end;
  }

  > .icon {
    justify-self: center;
    inline-size: 1.75rem;
    block-size: 1.75rem;
    margin-block-start: 0.25rem;
    color: var(--emphasis);
  }
`

export function ShowOffer({title, note, label, icon, ...link}: Offer & Panel) {
  const [words, say] = [useWords('media'), useSay()]
  return (
    <Card>
      {icon && <Icon shape={icon} />}
      {!label && <strong>{title}</strong>}
      <QuietButton
        as={Anchor}
        aria-label={label ? undefined : say(words.showNamed, {title})}
        {...link}
      >
        {label ?? words.show}
      </QuietButton>
      <small aria-live="polite">{note}</small>
    </Card>
  )
}
