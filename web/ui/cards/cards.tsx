import type {ListedEntry} from '../../../schemas/values/resolved.ts'
import {foreign, useWords} from '../language/reading.ts'
import {useParts} from '../parts.ts'
import {CardGrid, PictureCard} from './picture-card.tsx'
import {PostGrid} from './post-card.tsx'

function PlainCard({title, summary, image, href}: ListedEntry) {
  const words = useWords('lists')
  return (
    <PictureCard
      title={title}
      text={summary}
      image={image ?? false}
      link={href ? {label: words.readMore, href} : undefined}
    />
  )
}

/** The items of a list, each drawn by the card of its type. */
export function CardItems({of}: {of: ListedEntry[]}) {
  const {cards} = useParts()
  return of.map((entry) => {
    const Card = cards[entry._type] ?? PlainCard
    return (
      <li key={entry._id} {...foreign(entry.writtenIn)}>
        <Card {...entry} />
      </li>
    )
  })
}

/** Posts, or documents of a collection, as a grid of their cards. */
export function Cards({of}: {of: ListedEntry[]}) {
  const Grid = of[0]?._type === 'post' ? PostGrid : CardGrid
  return (
    <Grid data-count={of.length}>
      <CardItems of={of} />
    </Grid>
  )
}
