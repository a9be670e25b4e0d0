import {pathOf} from '../rules/paths.ts'
import {stringAt, valueAt} from '../rules/records.ts'
import {findingAt, subjectOf, type Finding, type StoredDocument} from './finding.ts'
import type {Site} from './site.ts'

/** Each document whose key an older one has too, with the oldest of those. */
function repeats(documents: StoredDocument[], keyOf: (each: StoredDocument) => string | undefined) {
  return [...Map.groupBy(documents, keyOf)].flatMap(([key, [first, ...later]]) =>
    key && first ? later.map((document) => ({document, first})) : [],
  )
}

export const duplicateAddresses = (site: Site): Finding[] =>
  repeats(site.documents, pathOf).map(({document, first}) =>
    findingAt(document, 'slug', `Visitors never see this: ${subjectOf(first)} has its address.`),
  )

const searchTitleOf = (document: StoredDocument) =>
  (stringAt(document, 'seo', 'title') ?? stringAt(document, 'title'))?.trim().toLowerCase()

export function titleFaults({routed}: Site): Finding[] {
  const missing = routed
    .filter((document) => !stringAt(document, 'title'))
    .map((document) => findingAt(document, 'title', 'It has no title.'))
  const indexed = routed.filter((document) => !valueAt(document, 'seo', 'noIndex'))
  const repeated = repeats(indexed, searchTitleOf).map(({document, first}) =>
    findingAt(
      document,
      stringAt(document, 'seo', 'title') ? 'seo.title' : 'title',
      `In search results it has the same title as ${subjectOf(first)}.`,
    ),
  )
  return [...missing, ...repeated]
}
