import {css, styled} from 'styled-components'

export const leafBullets = css`
  > li {
    position: relative;
    padding: 0.1875rem 0 0.1875rem 1.5rem;
  }

  > li::before {
    content: '';
    position: absolute;
    top: calc(0.5lh - 0.125rem);
    left: 0;
    width: 0.625rem;
    height: 0.625rem;
    border-radius: 100% 0;
    background: var(--frond-lit);
    print-color-adjust: exact;
  }
`

const List = styled.ul`
  margin-block: 0.75rem;
  font-size: 1rem;
  ${leafBullets}
`

export const Bullets = ({points}: {points: string[]}) =>
  points.length > 0 && (
    <List>
      {points.map((point, index) => (
        <li key={index}>{point}</li>
      ))}
    </List>
  )
