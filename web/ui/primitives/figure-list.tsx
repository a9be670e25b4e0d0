import {styled} from 'styled-components'
import {DESKTOP} from '../theme/screens.ts'
import {Grid} from './block.tsx'
import {Figure} from './figure.tsx'
import {ItemTitle} from './heading.tsx'

const List = styled(Grid)`
  --cols: 2;
  --column-gap: 2rem;
  --row-gap: var(--stack);

  > li {
    min-width: min-content;
    padding-top: 1.5rem;
    border-top: 1px solid var(--line);
  }

  ${ItemTitle} {
    margin: 1rem 0 0.25rem;
    font-size: var(--text-h4);
  }

  ${DESKTOP} {
    --cols: 3;
  }
`

/** Ruled columns, each under a very large number. */
export const FigureList = ({
  items,
}: {
  items: {_key: string; figure: string; title: string; text?: string}[]
}) => (
  <List data-count={items.length}>
    {items.map(({_key, figure, title, text}) => (
      <li key={_key}>
        <Figure value={figure} />
        <ItemTitle>{title}</ItemTitle>
        {text && <p>{text}</p>}
      </li>
    ))}
  </List>
)
