import {asDocument} from '../documents/check-shape.ts'
import type {LakeDocument} from '../documents/document.ts'
import {isVersionId, publishedIdOf} from '../documents/ids.ts'
import {strengthenReferences} from '../documents/references.ts'
import {badRequest} from '../lake-error.ts'
import type {Action} from './action-schema.ts'
import {alreadyExists, mutationError} from './mutation-error.ts'
import type {Transaction} from './transaction.ts'

type ActionOf<Name extends string> = Extract<Action, {actionType: `sanity.action.document.${Name}`}>

function versionId(id: string, publishedId = publishedIdOf(id)): string {
  if (isVersionId(id) && publishedIdOf(id) === publishedId) return id
  throw badRequest(`"${id}" is not the id of a draft or version of "${publishedId}".`)
}

function copy({_updatedAt, ...document}: LakeDocument, _id = document._id): LakeDocument {
  return {...document, _id}
}

function create(transaction: Transaction, {publishedId, attributes, ifExists}: ActionOf<'create'>) {
  const id = versionId(attributes._id, publishedId)
  const existing = transaction.find(id) ?? transaction.find(publishedId)
  if (!existing) transaction.create(copy(attributes))
  else if (ifExists === 'fail') throw alreadyExists(existing._id)
}

function ensureVersion(transaction: Transaction, id: string, publishedId: string) {
  if (transaction.find(versionId(id, publishedId))) return
  transaction.create(copy(transaction.require(publishedId), id))
}

function publish(transaction: Transaction, action: ActionOf<'publish'>) {
  const {draftId, publishedId, ifDraftRevisionId, ifPublishedRevisionId} = action
  const draft = transaction.require(versionId(draftId, publishedId), ifDraftRevisionId)
  if (ifPublishedRevisionId) transaction.require(publishedId, ifPublishedRevisionId)
  const _createdAt = transaction.find(publishedId)?._createdAt ?? draft._createdAt
  transaction.put(copy(asDocument(strengthenReferences({...draft, _createdAt})), publishedId))
  transaction.delete(draftId)
}

function remove(transaction: Transaction, {publishedId, includeDrafts, purge}: ActionOf<'delete'>) {
  transaction.delete(publishedId, purge)
  for (const id of includeDrafts) transaction.delete(versionId(id, publishedId), purge)
  const left = [...transaction.catalog.versions.find(publishedId)].find((id) =>
    transaction.peek(id),
  )
  if (left)
    throw mutationError(
      409,
      'documentHasVersionsError',
      `List "${left}" in includeDrafts to delete it too`,
    )
}

function createVersion(transaction: Transaction, action: ActionOf<'version.create'>) {
  const {publishedId, document, baseId, ifBaseRevisionId} = action
  const id = document?._id ?? action.versionId
  const base =
    document ?? (baseId === undefined ? undefined : transaction.require(baseId, ifBaseRevisionId))
  if (!base || !id)
    throw badRequest('version.create needs "document", or "baseId" and "versionId".')
  transaction.create(copy(base, versionId(id, publishedId)))
}

export function applyAction(transaction: Transaction, action: Action): void {
  switch (action.actionType) {
    case 'sanity.action.document.create':
      return create(transaction, action)
    case 'sanity.action.document.edit':
      ensureVersion(transaction, action.draftId, action.publishedId)
      return transaction.patch(action.draftId, action.patch)
    case 'sanity.action.document.replaceDraft':
      return transaction.put(
        copy(action.attributes, versionId(action.attributes._id, action.publishedId)),
      )
    case 'sanity.action.document.publish':
      return publish(transaction, action)
    case 'sanity.action.document.unpublish':
      transaction.require(action.publishedId)
      ensureVersion(transaction, action.draftId, action.publishedId)
      return transaction.delete(action.publishedId)
    case 'sanity.action.document.discard':
      return transaction.delete(versionId(action.draftId), action.purge)
    case 'sanity.action.document.delete':
      return remove(transaction, action)
    case 'sanity.action.document.version.create':
      return createVersion(transaction, action)
    case 'sanity.action.document.version.replace':
      return transaction.put(copy(action.document, versionId(action.document._id)))
    case 'sanity.action.document.version.discard':
      return transaction.delete(versionId(action.versionId), action.purge)
    case 'sanity.action.document.version.unpublish':
      ensureVersion(transaction, action.versionId, action.publishedId)
      return transaction.patch(action.versionId, {set: {'_system.delete': true}})
  }
}
