import {useClient, useSchema, type DocumentActionComponent, type SanityClient} from 'sanity'
import type {Model} from '../../../schemas/model/model.ts'
import {formerPathsAfter} from '../../../schemas/publishing/renaming.ts'
import {datingOf} from '../../../schemas/publishing/scheduling.ts'
import {listAt, stringAt} from '../../../schemas/rules/records.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {useModel} from '../config/model-context.tsx'
import {API} from '../data/use-live-query.ts'
import {NotSent, writeOnce} from '../data/write-once.ts'
import {useAttempt} from '../parts/use-attempt.ts'
import {useFinalVerdict, useVerdict, type Saved} from './verdict.ts'

/** What a draft gains by being published. */
function additionsTo({draft, published}: Saved, {listsFormerPaths}: StudioSettings, model: Model) {
  const formerPaths = formerPathsAfter(published, draft, model)
  const isRenamed = listsFormerPaths && formerPaths.join() !== listAt(draft, 'formerPaths').join()
  return {...datingOf(draft, published, new Date()), ...(isRenamed && {formerPaths})}
}

/** The additions are a transaction of their own, or History could not open that revision. */
async function send(
  client: SanityClient,
  id: string,
  saved: Saved,
  settings: StudioSettings,
  model: Model,
) {
  const ids = {publishedId: id, draftId: `drafts.${id}`}
  const act = (action: Parameters<SanityClient['action']>[0]) =>
    writeOnce((transactionId) => client.action(action, {transactionId}))
  const set = additionsTo(saved, settings, model)
  if (Object.keys(set).length > 0)
    await act({actionType: 'sanity.action.document.edit', ...ids, patch: {set}})
  const ifPublishedRevisionId = saved.published?._rev
  await act({actionType: 'sanity.action.document.publish', ...ids, ifPublishedRevisionId})
}

/**
 * One click publishes or says why not, even if the form is then closed. Sanity's own action acts on
 * a stale verdict, and any edit or autosave cancels it unseen, so only its looks and rights are kept.
 */
export function publishOnOneClick(
  useStock: DocumentActionComponent,
  settings: StudioSettings,
): DocumentActionComponent {
  const usePublish: DocumentActionComponent = (props) => {
    const {id, type, draft} = props
    const stock = useStock(props)
    const client = useClient(API)
    const model = useModel()
    const {hasErrors} = useVerdict(id, type)
    const finalVerdict = useFinalVerdict(id, type)
    const {attempt, busy} = useAttempt('Not published')
    const kind = useSchema().get(type)?.title
    const name = stringAt(draft, 'title') ?? stringAt(draft, 'name') ?? kind

    async function publish() {
      const verdict = await finalVerdict()
      if (verdict.hasErrors) throw new NotSent('Mend the marked fields first.')
      if (!verdict.draft) throw new NotSent('This draft has just been published or discarded.')
      await send(client, id, verdict, settings, model)
    }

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
  return Object.assign(usePublish, {action: useStock.action})
}
