import {seesPrivate, writesDraftsOnly} from '../accounts/roles.ts'
import {isDraftId} from '../documents/ids.ts'
import {mutationError} from './mutation-error.ts'
import type {Transaction} from './transaction.ts'

export interface Rights {
  editorsOnly?: readonly string[]
  /** The write makes the document of a file that the store has just taken in. */
  isUpload?: boolean
}

const refusal = (description: string) =>
  mutationError(403, 'insufficientPermissionsError', description)

/** Judges what a transaction would do, so that it holds for every mutation and action alike. */
export function checkRights(transaction: Transaction, {editorsOnly = [], isUpload}: Rights): void {
  const {role} = transaction.stamp.caller
  const changes = transaction.changes()
  if (writesDraftsOnly(role)) {
    const live = changes.find(({id, before}) => !isDraftId(id) && (before || !isUpload))
    if (live) throw refusal(`Your role writes drafts only, and "${live.id}" is not one`)
    // History is how an editor learns what a contributor did, and undoes it.
    if (transaction.purged.size > 0) throw refusal("Your role cannot erase a document's history")
  }
  const guarded = changes.find(({id}) => editorsOnly.includes(id))
  if (guarded && !seesPrivate(role)) throw refusal(`Only an editor can change "${guarded.id}"`)
}
