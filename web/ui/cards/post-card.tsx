import {styled} from 'styled-components'
import type {ListedPost} from '../../../schemas/values/resolved.ts'
import {useWords} from '../language/reading.ts'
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

export function PostCard({title, href, excerpt, image, date, author, categories}: ListedPost) {
  const words = useWords('lists')
  return (
    <PictureCard
      title={title}
      about={[date, author]}
      text={excerpt}
      image={image}
      link={{label: words.readMore, href}}
    >
      <Tags tags={categories} />
    </PictureCard>
  )
}
