import {isMultilingual} from '../../../schemas/languages/languages.ts'
import {membersOf} from '../../../schemas/languages/translations.ts'
import {fillPlaceholders} from '../../../schemas/rules/placeholders.ts'
import {
  isRecord,
  nameOf,
  stringAt,
  valueAt,
  type UnknownRecord,
} from '../../../schemas/rules/records.ts'
import {ADDRESS_FIELDS, livePathOf} from '../content/resolve/live-path.ts'
import {oneLine} from '../content/view/meta-text.ts'
import {byPath, groupsByMember} from '../content/source/indexes.ts'
import type {Scope} from '../content/resolve/scope.ts'
import {summaryFieldOf} from '../../../schemas/model/model.ts'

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

/** For each of these documents that is in a group, the group's members among them. */
export async function versionsAmong(documents: UnknownRecord[], {source, routing}: Scope) {
  const versions = new Map<UnknownRecord, UnknownRecord[]>()
  if (!isMultilingual(routing.languages)) return versions
  const byId = new Map(documents.map((each) => [each._id, each]))
  for (const group of await source.documents({index: groupsByMember, fields: ['translations']})) {
    const members = membersOf(group)
      .map((id) => byId.get(id))
      .filter(isRecord)
    for (const each of members)
      versions.set(each, [each, ...members, ...(versions.get(each) ?? [])])
  }
  return versions
}

/** Every such address, each with its kind or type, and its words. */
export async function describeAddresses(scope: Scope) {
  const textOf = (value: unknown) => oneLine(fillPlaceholders(stringAt(value) ?? '', scope.facts))
  const {model} = scope
  const summaries = [
    'summary',
    'excerpt',
    ...model.collections.values().map(({summary}) => summary),
  ]
  return (await loadAddresses(scope, ['title', 'name', ...new Set(summaries)])).map(
    ({path, stored}) => ({
      path,
      group: stored._type === 'page' ? `page ${String(stored.kind)}` : String(stored._type),
      title: textOf(nameOf(stored)) || path,
      summary: textOf(
        stored[summaryFieldOf(String(stored._type), model)] ??
          valueAt(stored, 'seo', 'description'),
      ),
    }),
  )
}
