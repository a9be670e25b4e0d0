import {hash} from 'node:crypto'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {isRecord, type UnknownRecord} from '../../../schemas/rules/records.ts'
import {visitObjects} from '../files/documents.ts'

/** The Studio cannot edit a list unless each of its objects has a key of its own. */
function giveKeys(items: unknown[]) {
  const taken = new Set<unknown>()
  for (const [index, item] of items.entries()) {
    if (!isRecord(item)) continue
    if (!item._key || taken.has(item._key)) {
      item._key = hash('sha1', JSON.stringify([index, item])).slice(0, 12)
    }
    taken.add(item._key)
  }
}

/**
 * Returns a function that fills in, in place, what a file written by hand leaves out. A missing id
 * comes from the content, so that importing the file again adds no second copy.
 */
export function createCompleter() {
  const copies = new Map<string, number>()

  function idFor(document: UnknownRecord) {
    const digest = hash('sha1', JSON.stringify(document)).slice(0, 24)
    const copy = (copies.get(digest) ?? 0) + 1
    copies.set(digest, copy)
    return copy === 1 ? digest : `${digest}-${copy}`
  }

  return (document: UnknownRecord): StoredDocument => {
    const _id = typeof document._id === 'string' ? document._id : idFor(document)
    delete document._rev
    if (document._createdAt === null) delete document._createdAt
    if (document._updatedAt === null) delete document._updatedAt
    visitObjects(document, (object) => {
      if (typeof object._ref === 'string') object._type ??= 'reference'
      for (const value of Object.values(object)) if (Array.isArray(value)) giveKeys(value)
    })
    return Object.assign(document, {_id, _type: String(document._type)})
  }
}
