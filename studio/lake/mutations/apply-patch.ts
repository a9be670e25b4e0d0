import {extract, Mutation} from '@sanity/mutator'
import {isDocument, type LakeDocument} from '../documents/document.ts'
import {LakeError, messageOf} from '../lake-error.ts'
import {invalidPatch} from './mutation-error.ts'
import type {PatchOperations} from './mutation-schema.ts'

function run(document: LakeDocument, operations: PatchOperations): LakeDocument {
  const {_id: id, _type} = document
  const patched: unknown = new Mutation({mutations: [{patch: {...operations, id}}]}).apply(document)
  if (isDocument(patched) && patched._id === id && patched._type === _type) return patched
  throw invalidPatch(id, '_id and _type cannot be changed')
}

/** The mutator skips what it cannot do, so it runs in stages, with a check on each. */
function runInStages(
  document: LakeDocument,
  {inc, dec, insert, ...edits}: PatchOperations,
): LakeDocument {
  const edited = run(document, edits)
  for (const path of Object.keys({...inc, ...dec})) {
    const values = extract(path, edited)
    if (values.length === 0 || values.some((value) => typeof value !== 'number')) {
      throw invalidPatch(document._id, `"${path}" is not a number`)
    }
  }
  const counted = run(edited, {inc, dec})
  const inserted = run(counted, {insert})
  if (insert && insert.items.length > 0 && inserted === counted) {
    throw invalidPatch(document._id, 'the place to insert at does not exist', 409)
  }
  return inserted
}

export function applyPatch(document: LakeDocument, operations: PatchOperations): LakeDocument {
  try {
    return runInStages(document, operations)
  } catch (error) {
    throw error instanceof LakeError ? error : invalidPatch(document._id, messageOf(error))
  }
}
