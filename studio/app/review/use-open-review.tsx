import {Dialog, Flex} from '@sanity/ui'
import {use, useId, useState} from 'react'
import {DocumentPaneContext} from 'sanity/_singletons'
import {usePresentationParams} from 'sanity/presentation'
import {REVIEW_INSPECTOR} from '../../../schemas/publishing/review.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {ReviewPanel} from './review-panel.tsx'
import {useReview} from './reviews.tsx'

/** A review opens beside the form. Next to the preview there is no room for that, so it is a dialog. */
export function useOpenReview(id: string, settings: StudioSettings) {
  const pane = use(DocumentPaneContext)
  const isPreviewing = Boolean(usePresentationParams(false))
  const review = useReview(id)
  const dialogId = useId()
  const [openedTurn, setOpenedTurn] = useState<string>()
  const dialog = review && review.turn === openedTurn && (
    <Dialog
      id={dialogId}
      header="Review"
      width={1}
      zOffset={600}
      onClose={() => setOpenedTurn(undefined)}
    >
      <Flex
        as="section"
        aria-label="Review"
        direction="column"
        style={{maxHeight: 'calc(100dvh - 17rem)'}}
      >
        <ReviewPanel {...{id, settings}} isPreviewing />
      </Flex>
    </Dialog>
  )
  return {
    isBeside: pane?.inspector?.name === REVIEW_INSPECTOR,
    open: () =>
      isPreviewing || !pane ? setOpenedTurn(review?.turn) : pane.openInspector(REVIEW_INSPECTOR),
    dialog,
  }
}
