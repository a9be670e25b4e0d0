import {Button, Card, Stack} from '@sanity/ui'
import {useCurrentUser} from 'sanity'
import {isOpen, type Review} from '../../../schemas/publishing/review.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {canEdit} from '../config/roles.ts'
import {AskingButton} from '../parts/ask.tsx'
import {Buttons, Typed} from '../parts/layout.tsx'
import {LastWord} from './last-word.tsx'
import {useReview} from './reviews.tsx'
import {useOpenReview} from './use-open-review.tsx'

function Banner({review, settings}: {review: Review; settings: StudioSettings}) {
  const {isBeside, open, dialog} = useOpenReview(review.document, settings)
  const user = useCurrentUser()
  const waits = review.state === 'waiting'
  if (isBeside) return null
  return (
    <Card
      as="section"
      aria-label="Request for review"
      tone={waits ? 'primary' : 'caution'}
      padding={4}
      radius={2}
      marginBottom={4}
    >
      <Stack gap={4}>
        <LastWord review={review} />
        {waits && (
          <Buttons>
            <Button text="See what changed" mode="ghost" onClick={open} />
            {canEdit(user) && user?.id === review.asked.id && (
              <AskingButton
                text="Withdraw"
                title="Withdraw the request?"
                action="Withdraw"
                done="Withdrawn"
                mutations={() => [{delete: {id: review._id}}]}
              >
                <Typed size={1}>It leaves the queue. Your draft stays as it is.</Typed>
              </AskingButton>
            )}
          </Buttons>
        )}
      </Stack>
      {dialog}
    </Card>
  )
}

/** Above a form: where its request stands, while that is someone's turn. */
export function ReviewBanner({id, settings}: {id: string; settings: StudioSettings}) {
  const review = useReview(id)
  return review && isOpen(review) ? <Banner {...{review, settings}} /> : null
}
