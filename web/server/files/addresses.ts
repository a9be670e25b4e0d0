import {fillPlaceholders} from '../../../schemas/rules/placeholders.ts'
import {nameOf, stringAt, valueAt} from '../../../schemas/rules/records.ts'
import {oneLine} from '../content/view/meta-text.ts'
import {byPath} from '../content/source/indexes.ts'
import {ADDRESS_FIELDS, livePathOf} from '../content/resolve/links.ts'
import type {Scope} from '../content/resolve/scope.ts'

/**
 * Every address that is live and open to search engines, once, in alphabetical order. Its document
 * has the fields that are named.
 */
export async function loadAddresses(scope: Scope, named: string[]) {
  const fields = [...ADDRESS_FIELDS, 'seo', ...named]
  const documents = await scope.source.documents({index: byPath, fields})
  return [...Map.groupBy(documents, (stored) => livePathOf(stored, scope))]
    .flatMap(([path, [stored]]) =>
      path && stored && valueAt(stored, 'seo', 'noIndex') !== true ? {path, stored} : [],
    )
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
}

/** The same, each with its kind or type, and its words. */
export async function describeAddresses(scope: Scope) {
  const textOf = (value: unknown) => oneLine(fillPlaceholders(stringAt(value) ?? '', scope.facts))
  return (await loadAddresses(scope, ['title', 'name', 'summary', 'excerpt'])).map(
    ({path, stored}) => ({
      path,
      group: stored._type === 'page' ? `page ${String(stored.kind)}` : String(stored._type),
      title: textOf(nameOf(stored)) || path,
      summary: textOf(stored.summary ?? stored.excerpt ?? valueAt(stored, 'seo', 'description')),
    }),
  )
}
