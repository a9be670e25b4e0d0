import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {CardItems} from '../ui/cards/cards.tsx'
import {Block} from '../ui/primitives/block.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'
import {DESKTOP} from '../ui/theme/screens.ts'

const People = styled.ul`
  display: grid;
  grid-template-columns: repeat(var(--cols, 2), minmax(0, 1fr));
  gap: 2.75rem var(--gap);

  ${DESKTOP} {
    --cols: 3;

    &:is([data-count='4'], [data-count='7'], [data-count='8']) {
      --cols: 4;
    }
  }
`

export const Team = (section: SectionProps['team']) => (
  <Block section={section}>
    <SectionHead section={section} />
    <People data-count={section.people.length}>
      <CardItems of={section.people} />
    </People>
  </Block>
)
