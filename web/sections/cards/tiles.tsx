import {styled} from 'styled-components'
import {Chip, IconChip} from '../../ui/primitives/icon.tsx'
import {Image} from '../../ui/primitives/image.tsx'
import {DESKTOP, TABLET} from '../../ui/theme/screens.ts'
import {CardText} from './card-text.tsx'
import type {Card} from './card.ts'

const Bento = styled.ul`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap);

  > li {
    position: relative;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border-radius: var(--radius-m);
    background: var(--plate);
  }

  && > :nth-child(6n + 4) {
    --plate: var(--deep-surface);
  }

  && > :nth-child(6n + 5) {
    --plate: var(--plate-4);
  }

  && > :nth-child(6n) {
    --plate: var(--wash);
  }

  > li > div {
    padding: var(--pad) var(--pad) 1.25rem;
  }

  ${Chip} {
    margin: var(--pad) var(--pad) 0;
    background: var(--chip);
  }

  p {
    max-width: 29rem;
    margin: 0.5rem 0 0.75rem;
  }

  [data-cut-out] {
    width: 100%;
    max-height: 22rem;
    margin: auto 0 -0.375rem;
    padding-inline: 0.625rem;
    object-fit: contain;
    object-position: bottom;
    transition: translate var(--slow) var(--ease);
  }

  > li:has(a):hover [data-cut-out] {
    translate: 0 -0.375rem;
  }

  > [data-photograph] {
    overflow: visible;
    background: none;

    img {
      order: -1;
      width: 100%;
      height: clamp(17rem, 30vw, 27rem);
      border-radius: var(--radius-m);
      object-fit: cover;
    }

    > div {
      padding-block: 1.25rem 1.5rem;
      padding-inline: 0 1rem;
    }
  }

  ${TABLET} {
    grid-template-columns: repeat(2, minmax(0, 1fr));

    > :first-child,
    > :last-child:nth-child(even) {
      grid-column: span 2;
    }
  }

  ${DESKTOP} {
    grid-template-columns: repeat(12, minmax(0, 1fr));

    > li {
      grid-column: span var(--span);
    }

    > [data-wide] {
      display: grid;
      grid-template-columns: 5fr 7fr;
      align-items: center;

      [data-cut-out] {
        max-height: 17rem;
      }
    }

    > [data-wide][data-photograph] {
      grid-template-columns: 7fr 5fr;
      gap: var(--stack);
    }
  }
`

/** Columns, of twelve, for each tile: 7 + 5 first, then threes, ending on a full row. */
function spansFor(cards: Card[]): number[] {
  const count = cards.length
  // Without pictures there is nothing to make a wide tile of, so even rows look better.
  const perRow = cards.some(({image}) => image)
    ? undefined
    : [3, 2].find((each) => count % each === 0)
  if (perRow) return cards.map(() => 12 / perRow)
  if (count === 1) return [12]
  if (count === 3) return [4, 4, 4]
  const rest = count - 2
  const lastRow = [[], [12], [5, 7]][rest % 3] ?? []
  return [7, 5, ...Array.from({length: rest - lastRow.length}, () => 4), ...lastRow]
}

export function Tiles({cards}: {cards: Card[]}) {
  const spans = spansFor(cards)
  return (
    <Bento data-count={cards.length}>
      {cards.map((card, index) => {
        const span = spans[index] ?? 4
        const style: Record<string, number> = {'--span': span}
        const isPhotograph = card.image && !card.image.cutOut
        return (
          <li
            key={card._key}
            style={style}
            data-tone={index % 6 === 3 && !isPhotograph ? 'dark' : undefined}
            data-photograph={isPhotograph || undefined}
            data-wide={span === 12 && card.image ? '' : undefined}
          >
            {!card.image && <IconChip shape={card.icon} />}
            <CardText card={card} />
            {card.image && (
              <Image
                picture={card.image}
                sizes={`(min-width: 64rem) ${span > 5 ? 45 : 30}rem, 90vw`}
              />
            )}
          </li>
        )
      })}
    </Bento>
  )
}
