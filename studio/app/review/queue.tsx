import {Flex, Stack, Text} from '@sanity/ui'
import {IntentButton, useCurrentUser, useSchema} from 'sanity'
import {lastWordOf, REVIEW_INSPECTOR, type Review} from '../../../schemas/publishing/review.ts'
import {canApprove} from '../config/roles.ts'
import {Buttons, Empty, Loading, Panel, Sheet, Typed} from '../parts/layout.tsx'
import {LastWord} from './last-word.tsx'
import {useReviews} from './reviews.tsx'

function Entry({review}: {review: Review}) {
  const {document: id, documentType: type, title, state} = review
  const kind = useSchema().get(type)?.title
  const isYours = canApprove(useCurrentUser(), id) && state === 'waiting'
  return (
    <Panel label={title}>
      <Flex gap={3} wrap="wrap" justify="space-between">
        <Typed weight="semibold">{title}</Typed>
        <Text size={1} muted>
          {kind}
        </Text>
      </Flex>
      <LastWord review={review} />
      <Buttons>
        <IntentButton
          text={isYours ? 'Review' : 'Open'}
          mode={isYours ? 'default' : 'ghost'}
          intent="edit"
          params={{id, type, ...(isYours && {inspect: REVIEW_INSPECTOR})}}
        />
      </Buttons>
    </Panel>
  )
}

/** What waits, longest first, and then what has been answered lately. */
export function Queue() {
  const reviews = useReviews()?.toSorted((a, b) => lastWordOf(a).at.localeCompare(lastWordOf(b).at))
  if (!reviews) return <Loading />
  const inState = (...states: Review['state'][]) =>
    reviews.filter(({state}) => states.includes(state))
  const waiting = inState('waiting')
  const groups = {
    Waiting: waiting,
    'Sent back': inState('returned').toReversed(),
    'Approved lately': inState('published', 'scheduled').toReversed(),
  }
  return (
    <Sheet title="Review">
      {waiting.length === 0 && <Empty>Nothing waits for a review.</Empty>}
      {Object.entries(groups).map(
        ([title, group]) =>
          group.length > 0 && (
            <Stack key={title} as="section" aria-label={title} gap={3} marginTop={2}>
              <Text as="h3" size={1} weight="semibold">
                {title} ({group.length})
              </Text>
              {group.map((review) => (
                <Entry key={review._id} review={review} />
              ))}
            </Stack>
          ),
      )}
    </Sheet>
  )
}
