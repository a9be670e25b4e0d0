import {styled} from 'styled-components'
import {Grid} from '../../ui/primitives/block.tsx'
import {More} from '../../ui/primitives/buttons.tsx'
import {IconChip} from '../../ui/primitives/icon.tsx'
import {TABLET_UP} from '../../ui/theme/screens.ts'
import {CardText} from './card-text.tsx'
import type {Card} from './card.ts'

const List = styled(Grid)`
  --column-gap: 2rem;
  --row-gap: 1.5rem;

  > li {
    position: relative;
    display: flex;
    gap: 1.5rem 1.125rem;
    padding-top: 1.5rem;
    border-top: 1px solid var(--line);
  }

  > li > div {
    min-width: 0;
  }

  p {
    max-width: 22rem;
  }

  p,
  ${More} {
    margin-top: 0.5rem;
  }

  ${TABLET_UP} {
    --row-gap: var(--stack);

    > li {
      flex-direction: column;
    }
  }
`

export function Columns({cards}: {cards: Card[]}) {
  return (
    <List data-count={cards.length}>
      {cards.map((card) => (
        <li key={card._key}>
          <IconChip shape={card.icon} />
          <CardText card={card} />
        </li>
      ))}
    </List>
  )
}
