import {useCurrentUser, type DocumentActionComponent} from 'sanity'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {iconOf} from '../config/icons.tsx'
import {canApprove} from '../config/roles.ts'
import {useReview} from './reviews.tsx'
import {useOpenReview} from './use-open-review.tsx'

const icon = iconOf('user-check')

/** While a request waits, Publish gives way to it: the button would take the draft unseen, as it is by then. */
export function orReview(usePublish: DocumentActionComponent, settings: StudioSettings) {
  const useAction: DocumentActionComponent = (props) => {
    const publish = usePublish(props)
    const {isBeside, open, dialog} = useOpenReview(props.id, settings)
    const mayAnswer = canApprove(useCurrentUser(), props.id)
    const waits = useReview(props.id)?.state === 'waiting'
    if (!waits || !props.draft || !mayAnswer) return publish
    return {
      label: 'Review',
      icon,
      disabled: isBeside,
      onHandle: open,
      dialog: dialog && {type: 'custom', component: dialog},
    }
  }
  return Object.assign(useAction, {action: usePublish.action})
}
