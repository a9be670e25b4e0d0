import {
  definePlugin,
  type DocumentInspector,
  type DocumentInspectorProps,
  type InputProps,
} from 'sanity'
import {REVIEW_INSPECTOR} from '../../../schemas/publishing/review.ts'
import {publishedIdOf} from '../../../schemas/rules/ids.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {ReviewBanner} from './review-banner.tsx'
import {ReviewPanel} from './review-panel.tsx'
import {Reviews, type ReviewFeed} from './reviews.tsx'
import {InspectorFrame} from '../parts/inspector-frame.tsx'

function inputWithBanner(props: InputProps, settings: StudioSettings) {
  if (props.path.length > 0) return props.renderDefault(props)
  return (
    <>
      <ReviewBanner id={publishedIdOf(stringAt(props.value, '_id') ?? '')} settings={settings} />
      {props.renderDefault(props)}
    </>
  )
}

export const reviewPlugin = definePlugin<{settings: StudioSettings; feed: ReviewFeed}>(
  ({settings, feed}) => {
    function Inspector({documentId: id, onClose}: DocumentInspectorProps) {
      return (
        <InspectorFrame title="Review" closeButtonLabel="Close the review" onClose={onClose}>
          <ReviewPanel key={id} {...{id, settings}} />
        </InspectorFrame>
      )
    }

    // A request opens it, so no menu lists it.
    const inspector: DocumentInspector = {
      name: REVIEW_INSPECTOR,
      component: Inspector,
      useMenuItem: () => ({title: 'Review', hidden: true}),
    }

    return {
      name: 'review',
      form: {components: {input: (props) => inputWithBanner(props, settings)}},
      document: {inspectors: (stock) => [...stock, inspector]},
      studio: {
        components: {
          layout: (props) => <Reviews feed={feed}>{props.renderDefault(props)}</Reviews>,
        },
      },
    }
  },
)
