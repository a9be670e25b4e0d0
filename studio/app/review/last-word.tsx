import {Stack} from '@sanity/ui'
import {lastWordOf, type Review} from '../../../schemas/publishing/review.ts'
import {shortMoment, Typed} from '../parts/layout.tsx'

const DEEDS: Record<Review['state'], string> = {
  waiting: 'asked for a review',
  returned: 'sent it back',
  published: 'approved and published it',
  scheduled: 'approved and scheduled it',
}

/** Who last did what to a request, and their note. */
export function LastWord({review}: {review: Review}) {
  const {name, at, note} = lastWordOf(review)
  return (
    <Stack gap={3}>
      <Typed size={1} weight="medium">
        {name} {DEEDS[review.state]} on {shortMoment(at)}.
      </Typed>
      {note && (
        <Typed size={1} dir="auto">
          {note}
        </Typed>
      )}
    </Stack>
  )
}
