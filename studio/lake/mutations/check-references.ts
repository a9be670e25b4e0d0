import {canRead} from '../accounts/roles.ts'
import {draftIdOf, publishedIdOf} from '../documents/ids.ts'
import {stronglyReferencedIds} from '../documents/references.ts'
import {mutationError} from './mutation-error.ts'
import type {Change, Transaction} from './transaction.ts'

/** A hidden target counts as missing, unless someone who can see it made the link earlier. */
function isKnownTo(transaction: Transaction, id: string, target: string): boolean {
  if (canRead(transaction.stamp.caller.role, target)) return true
  const committed = [id, publishedIdOf(id), draftIdOf(id)].map((each) =>
    transaction.catalog.get(each),
  )
  return stronglyReferencedIds(committed).has(target)
}

function checkTargetsExist(transaction: Transaction, {id, after}: Change): void {
  for (const target of stronglyReferencedIds(after)) {
    if (transaction.peek(target) && isKnownTo(transaction, id, target)) continue
    const description = `Document "${id}" references "${target}", which does not exist`
    throw mutationError(409, 'documentReferenceDoesNotExistError', description, {
      id,
      referenceID: target,
    })
  }
}

function checkNotReferenced(transaction: Transaction, {id, after}: Change): void {
  const referrers: string[] = []
  for (const referrer of transaction.catalog.references.find(id)) {
    if (referrer !== id && stronglyReferencedIds(transaction.peek(referrer)).has(id))
      referrers.push(referrer)
    if (referrers.length === 20) break
  }
  if (referrers.length === 0) return
  const referencingIDs = referrers.filter((referrer) =>
    canRead(transaction.stamp.caller.role, referrer),
  )
  const from = referencingIDs.map((referrer) => `"${referrer}"`).join(', ') || 'other documents'
  const verb = after ? 'change its type' : 'be deleted'
  const description = `Document "${id}" cannot ${verb}, as there are references to it from ${from}`
  throw mutationError(409, 'documentHasExistingReferencesError', description, {id, referencingIDs})
}

/** Judges the end state only, so documents in one transaction may refer to each other in any order. */
export function checkReferences(transaction: Transaction, changes: readonly Change[]): void {
  for (const change of changes) {
    if (change.before && change.before._type !== change.after?._type)
      checkNotReferenced(transaction, change)
  }
  for (const change of changes) checkTargetsExist(transaction, change)
}
