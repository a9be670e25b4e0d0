import {useClient, type SanityClient, type SanityDocument} from 'sanity'
import type {Model} from '../../../schemas/model/model.ts'
import {formerPathsAfter} from '../../../schemas/publishing/renaming.ts'
import {datingOf} from '../../../schemas/publishing/scheduling.ts'
import {listAt} from '../../../schemas/rules/records.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {useModel} from '../config/model-context.tsx'
import {randomKey} from '../data/random-key.ts'
import {API} from '../data/use-live-query.ts'
import {writeOnce} from '../data/write-once.ts'
import {useLinkTranslation} from '../languages/translate/use-translate.ts'
import type {Saved} from './verdict.ts'

export type Action = Exclude<Parameters<SanityClient['action']>[0], unknown[]>

interface Approval {
  /** Nothing but this revision of the draft may go live. */
  revision: string
  /** Done in the same transaction as the publishing. */
  alongside: Action
}

/** What a draft gains by being published. */
function additionsTo({draft, published}: Saved, {listsFormerPaths}: StudioSettings, model: Model) {
  const formerPaths = formerPathsAfter(published, draft, model)
  const isRenamed = listsFormerPaths && formerPaths.join() !== listAt(draft, 'formerPaths').join()
  return {...datingOf(draft, published, new Date()), ...(isRenamed && {formerPaths})}
}

export function usePublish(id: string, settings: StudioSettings) {
  const client = useClient(API)
  const model = useModel()
  const link = useLinkTranslation()
  const draftId = `drafts.${id}`

  return async (saved: Saved & {draft: SanityDocument}, approval?: Approval) => {
    let revision = approval?.revision
    await link(saved.draft)
    const set = additionsTo(saved, settings, model)
    // A transaction of their own, or History could not open that revision.
    if (Object.keys(set).length > 0) {
      const patch = {id: draftId, ifRevisionID: revision, set}
      const ownId = randomKey(16)
      await writeOnce((transactionId) => client.mutate([{patch}], {transactionId}), ownId)
      revision &&= ownId
    }
    const publish: Action = {
      actionType: 'sanity.action.document.publish',
      publishedId: id,
      draftId,
      ifDraftRevisionId: revision,
      ifPublishedRevisionId: saved.published?._rev,
    }
    const actions = [publish, ...(approval ? [approval.alongside] : [])]
    await writeOnce((transactionId) => client.action(actions, {transactionId}))
  }
}
