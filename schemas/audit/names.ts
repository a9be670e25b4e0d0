import {languageOf} from '../languages/languages.ts'
import {nameOf, stringAt, valueAt} from '../rules/records.ts'
import {findingAt, subjectOf, type Finding, type StoredDocument} from './finding.ts'
import {inLine, type Site} from './site.ts'

/** Each document whose key an older one has too, with the oldest of those. */
function repeats(documents: StoredDocument[], keyOf: (each: StoredDocument) => string | undefined) {
  return [...Map.groupBy(documents, keyOf)].flatMap(([key, [first, ...later]]) =>
    key && first ? later.map((document) => ({document, first})) : [],
  )
}

export const duplicateAddresses = ({documents, routing, addressOf, isCovered}: Site): Finding[] =>
  repeats(inLine(documents.filter((each) => !isCovered(each))), addressOf).map(
    ({document, first}) =>
      findingAt(
        document,
        'slug',
        `Visitors never see this: ${subjectOf(first, routing)} has its address.`,
      ),
  )

const searchTitleOf = (document: StoredDocument) =>
  (stringAt(document, 'seo', 'title') ?? nameOf(document))?.trim().toLowerCase()

export function titleFaults({routed, routing}: Site): Finding[] {
  const missing = routed
    .filter((document) => !nameOf(document))
    .map((document) => findingAt(document, 'title', 'It has no title.'))
  const indexed = routed.filter((document) => !valueAt(document, 'seo', 'noIndex'))
  const byLanguage = Map.groupBy(indexed, (each) => languageOf(each, routing.languages))
  const repeated = [...byLanguage.values()]
    .flatMap((some) => repeats(some, searchTitleOf))
    .map(({document, first}) =>
      findingAt(
        document,
        stringAt(document, 'seo', 'title') ? 'seo.title' : 'title',
        `In search results it has the same title as ${subjectOf(first, routing)}.`,
      ),
    )
  return [...missing, ...repeated]
}
