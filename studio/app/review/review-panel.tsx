import {Box, Button, Card, Flex, Stack} from '@sanity/ui'
import {useState} from 'react'
import {useCurrentUser, useSchema, type SanityDocument} from 'sanity'
import {useRouter} from 'sanity/router'
import {pathOf} from '../../../schemas/model/routing.ts'
import {previewPathOf} from '../../../schemas/publishing/preview.ts'
import {type Review} from '../../../schemas/publishing/review.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {iconOf} from '../config/icons.tsx'
import {useRouting} from '../config/model-context.tsx'
import {canApprove} from '../config/roles.ts'
import {useLiveQuery} from '../data/use-live-query.ts'
import {Buttons, Empty, Loading, Typed} from '../parts/layout.tsx'
import {Answers} from './answers.tsx'
import {ChangeList} from './change-list.tsx'
import {differencesOf} from './differences.ts'
import {LastWord} from './last-word.tsx'
import {useReview, useReviews} from './reviews.tsx'

const eye = iconOf('eye')

interface Versions {
  draft: SanityDocument
  published: SanityDocument | null
}

interface PanelProps {
  id: string
  settings: StudioSettings
  /** It stands beside the preview already. */
  isPreviewing?: boolean
}

function PreviewButton({id, draft}: {id: string; draft: SanityDocument}) {
  const routing = useRouting()
  const {navigateIntent} = useRouter()
  const preview = previewPathOf((routing && pathOf(draft, routing)) ?? '/')
  const place = {id, type: draft._type, mode: 'presentation', preview}
  return (
    <Button
      text="See the preview"
      icon={eye}
      mode="ghost"
      disabled={!routing}
      onClick={() => navigateIntent('edit', place)}
    />
  )
}

/** It keeps to the draft as it was when opened, so that nothing changes under the reviewer's eyes. */
function Request({
  id,
  settings,
  isPreviewing,
  review,
  draft,
  published,
}: PanelProps & Versions & {review: Review}) {
  const [seen, setSeen] = useState(draft)
  const type = useSchema().get(seen._type)
  const mayAnswer = canApprove(useCurrentUser(), id)
  return (
    <Flex direction="column" flex={1} overflow="hidden">
      <Box flex={1} overflow="auto">
        <Stack gap={4} padding={4}>
          <LastWord review={review} />
          {seen._rev !== review.revision && (
            <Typed size={1} muted>
              The draft has been edited since. That is included below.
            </Typed>
          )}
          {!published && (
            <Typed size={1} muted>
              This is new: no version of it is live.
            </Typed>
          )}
          {!isPreviewing && (
            <Buttons>
              <PreviewButton id={id} draft={seen} />
            </Buttons>
          )}
          <ChangeList differences={differencesOf(published, seen, type)} />
        </Stack>
      </Box>
      {draft._rev !== seen._rev && (
        <Card role="alert" tone="caution" padding={3} borderTop>
          <Flex align="center" justify="space-between" gap={3}>
            <Typed size={1}>The draft has changed since you opened this.</Typed>
            <Button text="Show the latest" mode="ghost" onClick={() => setSeen(draft)} />
          </Flex>
        </Card>
      )}
      {mayAnswer && (
        <Card padding={3} borderTop>
          <Answers review={review} seen={seen} settings={settings} />
        </Card>
      )}
    </Flex>
  )
}

/** A request, what it would change, and the answers to it. */
export function ReviewPanel(props: PanelProps) {
  const {id} = props
  const isKnown = Boolean(useReviews())
  const review = useReview(id)
  const versions = useLiveQuery<Versions | {draft: null}>(
    '{"draft": *[_id == $draft][0], "published": *[_id == $id][0]}',
    '_id in [$id, $draft]',
    {id, draft: `drafts.${id}`},
  )
  if (!isKnown || !versions) return <Loading />
  if (review?.state === 'waiting' && versions.draft)
    return <Request {...props} {...versions} review={review} />
  if (!review || review.state === 'waiting') return <Empty>Nothing waits for a review here.</Empty>
  return (
    <Box padding={4}>
      <LastWord review={review} />
    </Box>
  )
}
