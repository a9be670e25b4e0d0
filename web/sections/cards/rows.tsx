import {ArrowUpRight} from 'lucide'
import {styled} from 'styled-components'
import {Anchor} from '../../ui/navigation/anchor.tsx'
import {ItemTitle} from '../../ui/primitives/heading.tsx'
import {Chip, Icon, IconChip} from '../../ui/primitives/icon.tsx'
import {TABLET_UP} from '../../ui/theme/screens.ts'
import type {Card} from './card.ts'

const List = styled.ul`
  align-self: start;
  border-bottom: 1px solid var(--line);

  > li > * {
    display: flex;
    align-items: center;
    gap: 1.125rem;
    padding-block: 1.25rem;
    border-top: 1px solid var(--line);
  }

  ${Chip} {
    transition: background var(--quick);
  }

  a:hover ${Chip} {
    background: var(--accent);
    color: var(--on-accent);
  }

  a:hover ${ItemTitle} {
    color: var(--emphasis);
  }
`

const Words = styled.div`
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  gap: 0.125rem 1.25rem;

  p {
    font-size: var(--text-small);
    line-height: 1.35;
  }

  ${TABLET_UP} {
    grid-template-columns: minmax(0, 1.1fr) minmax(0, 1fr);
  }
`

export function Rows({cards}: {cards: Card[]}) {
  return (
    <List data-count={cards.length}>
      {cards.map(({_key, icon, title, text, link}) => {
        const row = (
          <>
            <IconChip shape={icon} />
            <Words>
              <ItemTitle>{title}</ItemTitle>
              {text && <p>{text}</p>}
            </Words>
            {link && <Icon shape={ArrowUpRight} points />}
          </>
        )
        return (
          <li key={_key}>{link ? <Anchor href={link.href}>{row}</Anchor> : <div>{row}</div>}</li>
        )
      })}
    </List>
  )
}
