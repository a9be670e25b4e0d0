import type {Collection} from '../../../../schemas/collections/collection.ts'
import {fillPlaceholders} from '../../../../schemas/rules/placeholders.ts'
import {nameOf, stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {ListedEntry} from '../../../../schemas/values/resolved.ts'
import {resolveFields} from './containers.ts'
import {livePathOf} from './live-path.ts'
import type {Scope} from './scope.ts'
import {writtenIn} from './versions.ts'

/** Documents may refer to each other in a circle, so those further off are only named. */
const DEEPEST = 2

/** Whatever has an address is still worth serving when it has lost its title. */
export const titleOf = (stored: UnknownRecord) =>
  nameOf(stored) ?? stringAt(stored, 'slug', 'current')

/** What every collection's documents have, whatever their fields are called. */
export const entryOf = (
  {name, summary}: Collection,
  stored: UnknownRecord,
  fields: UnknownRecord,
  scope: Scope,
): ListedEntry => ({
  ...fields,
  _id: String(stored._id),
  _type: name,
  title: nameOf(fields) ?? fillPlaceholders(titleOf(stored) ?? '', scope.facts),
  href: livePathOf(stored, scope),
  summary: stringAt(fields, summary),
  writtenIn: writtenIn(stored, scope),
})

/** One of a collection's documents, as lists and references show it. */
export async function resolveEntry(collection: Collection, stored: UnknownRecord, outer: Scope) {
  const {name, path, pagesAreOptional, listed} = collection
  if (path && !pagesAreOptional && !livePathOf(stored, outer)) return undefined
  const scope = {...outer, at: String(stored._id), documentType: name, depth: outer.depth + 1}
  const shape = {type: 'object', fields: outer.depth < DEEPEST ? listed : []}
  const fields = await resolveFields(shape, stored, scope)
  return fields && entryOf(collection, stored, fields.resolved, scope)
}

export async function resolveEntries(stored: UnknownRecord[], scope: Scope) {
  const entries = await Promise.all(
    stored.map(async (each) => {
      const collection = scope.model.collections.get(String(each._type))
      return collection && resolveEntry(collection, each, scope)
    }),
  )
  return entries.filter((each) => each !== undefined)
}
