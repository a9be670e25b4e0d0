import {use} from 'react'
import {useCurrentUser, type DocumentActionComponent} from 'sanity'
import {DocumentPaneContext} from 'sanity/_singletons'
import {REVIEW_INSPECTOR} from '../../../schemas/publishing/review.ts'
import {iconOf} from '../config/icons.tsx'
import {canPublish} from '../config/roles.ts'
import {useReview} from './reviews.tsx'

const icon = iconOf('user-check')

/** While a request waits, Publish gives way to it: the button would take the draft unseen, as it is by then. */
export function orReview(usePublish: DocumentActionComponent): DocumentActionComponent {
  const useAction: DocumentActionComponent = (props) => {
    const publish = usePublish(props)
    const pane = use(DocumentPaneContext)
    const mayAnswer = canPublish(useCurrentUser())
    const waits = useReview(props.id)?.state === 'waiting'
    if (!waits || !props.draft || !mayAnswer || !pane) return publish
    return {
      label: 'Review',
      icon,
      disabled: pane.inspector?.name === REVIEW_INSPECTOR,
      onHandle: () => pane.openInspector(REVIEW_INSPECTOR),
    }
  }
  return Object.assign(useAction, {action: usePublish.action})
}
