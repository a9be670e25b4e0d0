import {styled} from 'styled-components'
import {formatDay} from '../../../schemas/rules/dates.ts'
import type {ListedPost} from '../../../schemas/values/resolved.ts'
import {Tags} from '../primitives/tags.tsx'
import {DESKTOP} from '../theme/screens.ts'
import {CardGrid, PictureCard} from './picture-card.tsx'

export const PostGrid = styled(CardGrid)`
  --lines: 3;

  ${DESKTOP} {
    &[data-count] {
      --cols: 3;
    }
  }
`

export const PostCard = ({title, href, excerpt, image, day, author, categories}: ListedPost) => (
  <PictureCard
    title={title}
    about={[formatDay(day), author]}
    text={excerpt}
    image={image}
    link={{label: 'Read more', href}}
  >
    <Tags tags={categories} />
  </PictureCard>
)
