import {useSchema, type DocumentActionComponent} from 'sanity'
import {nameOf} from '../../../schemas/rules/records.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {useAttempt} from '../parts/use-attempt.ts'
import {usePublish} from './use-publish.ts'
import {useSoundDraft, useVerdict} from './verdict.ts'

/**
 * One click publishes or says why not, even if the form is then closed. Sanity's own action acts on
 * a stale verdict, and any edit or autosave cancels it unseen, so only its looks and rights are kept.
 */
export function publishOnOneClick(
  useStock: DocumentActionComponent,
  settings: StudioSettings,
): DocumentActionComponent {
  const useAction: DocumentActionComponent = (props) => {
    const {id, type, draft} = props
    const stock = useStock(props)
    const send = usePublish(id, settings)
    const {hasErrors} = useVerdict(id, type)
    const soundDraft = useSoundDraft(id, type)
    const {attempt, busy} = useAttempt('Not published')
    const kind = useSchema().get(type)?.title
    const name = nameOf(draft) ?? kind
    const publish = async () => send(await soundDraft())

    if (!stock?.onHandle || !draft) return stock
    if (busy) return {...stock, label: 'Publishing…', title: undefined, disabled: true}
    return {
      ...stock,
      disabled: hasErrors,
      title: hasErrors ? stock.title : undefined,
      shortcut: hasErrors ? null : 'Ctrl+Alt+P',
      onHandle: () => void attempt(`${name} was published`, publish),
    }
  }
  return Object.assign(useAction, {action: useStock.action})
}
