import {styled} from 'styled-components'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {useWords} from '../../ui/language/reading.ts'
import {Block} from '../../ui/primitives/block.tsx'
import {Image} from '../../ui/primitives/image.tsx'
import {SectionHead, Split} from '../../ui/primitives/section-head.tsx'
import {cardsOf} from './card.ts'
import {Columns} from './columns.tsx'
import {Rows} from './rows.tsx'
import {Tiles} from './tiles.tsx'

const Art = styled(Image)`
  align-self: end;
  width: min(100%, 28.75rem);

  &:not([data-cut-out]) {
    aspect-ratio: 3 / 2;
    border-radius: var(--radius-m);
    object-fit: cover;
  }
`

export function Cards(section: SectionProps['cards']) {
  const words = useWords('lists')
  const cards = cardsOf(section, section.linkLabel ?? words.learnMore)
  const {layout, image} = section
  const List = layout === 'tiles' ? Tiles : Columns
  return (
    <Block section={section}>
      {layout === 'index' ? (
        <Split>
          <SectionHead section={section}>
            {image && cards.length >= 6 && <Art picture={image} sizes="min(90vw, 29rem)" />}
          </SectionHead>
          <Rows cards={cards} />
        </Split>
      ) : (
        <>
          <SectionHead section={section} />
          <List cards={cards} />
        </>
      )}
    </Block>
  )
}
