import {Button, Card, Stack} from '@sanity/ui'
import {useEffect} from 'react'
import {useClient, useCurrentUser, useEditState} from 'sanity'
import {useDocumentPane} from 'sanity/structure'
import {isOpen, type Review} from '../../../schemas/publishing/review.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {canEdit} from '../config/roles.ts'
import {API} from '../data/use-live-query.ts'
import {AskingButton} from '../parts/ask.tsx'
import {Buttons, Typed} from '../parts/layout.tsx'
import {LastWord} from './last-word.tsx'
import {useReview} from './reviews.tsx'
import {useOpenReview} from './use-open-review.tsx'
import {deleteIfUnchanged} from '../../../schemas/inbox/mutations.ts'

/** On hosted Sanity the server hears nothing of drafts, so whoever sees one gone ends its request. */
function useEndWithDraft({_id, _rev, document}: Review, isHosted: boolean) {
  const client = useClient(API)
  const {ready, draft} = useEditState(document, useDocumentPane().documentType)
  const isGone = canEdit(useCurrentUser()) && isHosted && ready && !draft
  useEffect(() => {
    if (!isGone) return
    async function end() {
      // This Studio may have heard of a request before its draft.
      if (await client.getDocument(`drafts.${document}`)) return
      await client.mutate(deleteIfUnchanged({_id, _rev}))
    }
    // An answer, or the server, may well have come first.
    end().catch(() => undefined)
  }, [client, isGone, document, _id, _rev])
}

function Banner({review, settings}: {review: Review; settings: StudioSettings}) {
  const {isBeside, open, dialog} = useOpenReview(review.document, settings)
  const user = useCurrentUser()
  useEndWithDraft(review, Boolean(settings.hosted))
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
