import {draftIdOf, isVersionId, publishedIdOf} from '../documents/ids.ts'
import type {Change} from '../mutations/transaction.ts'

/** A row of the Studio's timeline. It works out the edits between rows from the transactions. */
export interface DocumentEvent {
  type: string
  documentId: string
  versionId?: string
  versionRevisionId?: string
  revisionId?: string
  publishCause?: string
}

function versionEvents(
  {id, before, after}: Change,
  published: Change | undefined,
): DocumentEvent[] {
  const version = {documentId: publishedIdOf(id), versionId: id}
  if (!before) return [{type: 'createDocumentVersion', ...version, versionRevisionId: after?._rev}]
  if (after) return []
  const ended = {...version, versionRevisionId: before._rev}
  const revisionId = published?.after?._rev
  if (revisionId)
    return [
      {type: 'publishDocumentVersion', ...ended, revisionId, publishCause: 'document.publish'},
    ]
  return [{type: 'deleteDocumentVersion', ...ended}]
}

function publishedEvent(
  {id, before, after}: Change,
  draftRevision: string | undefined,
): DocumentEvent {
  if (after)
    return {
      type: before ? 'updateLiveDocument' : 'createLiveDocument',
      documentId: id,
      revisionId: after._rev,
    }
  if (!draftRevision) return {type: 'deleteDocumentGroup', documentId: id}
  return {
    type: 'unpublishDocument',
    documentId: id,
    versionId: draftIdOf(id),
    versionRevisionId: draftRevision,
  }
}

/** Reads the events off the changes, so that actions and plain mutations tell the same story. */
export function documentEventsOf(
  changes: readonly Change[],
  currentRevisionOf: (id: string) => string | undefined,
): DocumentEvent[] {
  const byId = new Map(changes.map((change) => [change.id, change]))
  const ofVersions = changes
    .filter(({id}) => isVersionId(id))
    .flatMap((change) => versionEvents(change, byId.get(publishedIdOf(change.id))))
  const published = new Set(
    ofVersions.filter((event) => event.publishCause).map((event) => event.documentId),
  )
  const ofPublished = changes
    .filter(({id}) => !isVersionId(id) && !published.has(id))
    .map((change) =>
      publishedEvent(change, change.after ? undefined : currentRevisionOf(draftIdOf(change.id))),
    )
  return [...ofVersions, ...ofPublished]
}
