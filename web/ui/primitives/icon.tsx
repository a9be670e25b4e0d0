import {createElement} from 'react'
import {styled} from 'styled-components'
import type {IconShape} from '../../../schemas/rules/icons.ts'

export interface IconProps {
  shape: IconShape
  /** It points along the line, and so turns round in a right-to-left language. */
  points?: boolean
}

export function Icon({shape, points}: IconProps) {
  return (
    <svg className={points ? 'icon points' : 'icon'} viewBox="0 0 24 24" aria-hidden="true">
      {shape.map(([tag, attributes], key) => createElement(tag, {...attributes, key}))}
    </svg>
  )
}

export const Chip = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 3rem;
  height: 3rem;
  border-radius: var(--radius-chip);
  background: var(--pastel);
  color: var(--on-pastel);

  .icon {
    width: 1.375rem;
    height: 1.375rem;
  }
`

/** An icon on a pastel chip, or nothing when no icon was chosen. */
export const IconChip = ({shape}: {shape: IconShape | undefined}) =>
  shape && (
    <Chip>
      <Icon shape={shape} />
    </Chip>
  )
