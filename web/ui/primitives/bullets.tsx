import {css, styled} from 'styled-components'

export const markedBullets = css`
  > li {
    position: relative;
    padding-block: 0.1875rem;
    padding-inline: 1.5rem 0;
  }

  > li::before {
    content: '';
    position: absolute;
    top: calc(0.5lh + 0.1875rem);
    inset-inline-start: 0;
    width: calc(0.375rem + var(--sprig) * 0.25rem);
    aspect-ratio: 1;
    translate: 0 -50%;
    border-radius: var(--radius-mark);
    background: var(--mark);
    print-color-adjust: exact;
  }
`

const List = styled.ul`
  margin-block: 0.75rem;
  font-size: 1rem;
  ${markedBullets}
`

export const Bullets = ({points}: {points: string[]}) =>
  points.length > 0 && (
    <List>
      {points.map((point, index) => (
        <li key={index}>{point}</li>
      ))}
    </List>
  )
