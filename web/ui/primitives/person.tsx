import {styled} from 'styled-components'
import type {Picture} from '../../../schemas/values/resolved.ts'
import {Image} from './image.tsx'

const Row = styled.div`
  display: flex;
  align-items: center;
  gap: 0.875rem;
  line-height: 1.35;

  > :first-child {
    display: grid;
    flex: none;
    place-items: center;
    width: 3.5rem;
    height: 3.5rem;
    border-radius: var(--radius-chip);
    background: var(--pastel);
    color: var(--on-pastel);
    font: var(--weight-title) var(--text-h3) var(--font-display);
    object-fit: cover;
  }
`

/** A portrait, or the first letter of the name, beside a name and a line about the person. */
export function Person({name, about, image}: {name: string; about?: string; image?: Picture}) {
  const [initial] = name.trim()
  return (
    <Row>
      {image ? (
        <Image picture={{...image, alt: ''}} sizes="56px" />
      ) : (
        <span aria-hidden="true">{initial}</span>
      )}
      <span>
        <strong>{name}</strong>
        {about && <small>{about}</small>}
      </span>
    </Row>
  )
}
