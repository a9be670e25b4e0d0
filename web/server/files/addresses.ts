import {setImmediate as letOthersRun} from 'node:timers/promises'
import {fillPlaceholders} from '../../../schemas/rules/placeholders.ts'
import {stringAt, type UnknownRecord} from '../../../schemas/rules/records.ts'
import {oneLine} from '../content/view/meta-text.ts'
import {ADDRESSES_QUERY} from '../content/source/queries.ts'
import {livePathOf} from '../content/resolve/links.ts'
import type {Scope} from '../content/resolve/scope.ts'

const BATCH = 2000

async function loadOldestFirst({source}: Scope) {
  const documents: UnknownRecord[] = []
  for (;;) {
    const after = documents.at(-1)?._id ?? ''
    const batch = await source.documents(ADDRESSES_QUERY, {after, limit: BATCH})
    documents.push(...batch)
    if (batch.length < BATCH) break
    // The embedded store answers without ever leaving this thread.
    await letOthersRun()
  }
  const createdAt = (stored: UnknownRecord) => Date.parse(String(stored._createdAt)) || 0
  return documents.toSorted((a, b) => createdAt(a) - createdAt(b))
}

/** Every address that is live and open to search engines, once, in alphabetical order. */
export async function loadAddresses(scope: Scope) {
  const documents = await loadOldestFirst(scope)
  const textOf = (value: unknown) => oneLine(fillPlaceholders(stringAt(value) ?? '', scope.facts))
  return [...Map.groupBy(documents, (stored) => livePathOf(stored, scope))]
    .flatMap(([path, [stored]]) => {
      if (!path || !stored || stored.noIndex === true) return []
      const group = String(stored._type === 'page' ? stored.kind : stored._type)
      return {
        path,
        group,
        title: textOf(stored.title) || path,
        summary: textOf(stored.summary),
        updatedAt: stringAt(stored, '_updatedAt'),
      }
    })
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
}
