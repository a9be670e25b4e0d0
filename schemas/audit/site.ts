import {BOOK_TYPE, holdingsIn} from '../publishing/address-history.ts'
import {instantOf} from '../rules/dates.ts'
import {isPublicId} from '../rules/ids.ts'
import {decodePath, isPageKind, pathOf} from '../rules/paths.ts'
import {listAt, stringAt, valueAt} from '../rules/records.ts'
import {SHARED} from '../sections/registry.ts'
import type {StoredDocument} from './finding.ts'
import {scheduledIn} from './schedules.ts'
import {itemsAt, partsOf, sectionTypeOf} from './walk.ts'

export type Site = ReturnType<typeof siteOf>

const timeAt = (value: unknown, field: string) => instantOf(valueAt(value, field))

/** The published site, indexed for the rules. */
export function siteOf(stored: StoredDocument[], siteUrl: string, now: Date) {
  const documents = stored
    .filter(({_id, _type, kind}) => isPublicId(_id) && (_type !== 'page' || isPageKind(kind)))
    .toSorted((a, b) => timeAt(a, '_createdAt') - timeAt(b, '_createdAt') || 0)
  const byId = new Map(documents.map((document) => [document._id, document]))

  // A section that has yet to start is checked, since nobody will look when it appears.
  const shows = (section: unknown) =>
    !valueAt(section, 'hidden') && !(timeAt(section, 'endsAt') <= now.getTime())
  const parts = new Map(documents.map((document) => [document, partsOf(document, shows)]))

  const livePathOf = (document: StoredDocument) =>
    document._type === 'post' && timeAt(document, 'publishedAt') > now.getTime()
      ? undefined
      : pathOf(document)
  const routed = documents.filter(livePathOf)

  /** A page's sections as visitors get them, each with the document that stores it. */
  function sectionsOf(page: StoredDocument) {
    return itemsAt(page.sections, 'sections')
      .flatMap((item) => {
        if (valueAt(item.value, '_type') !== SHARED) return {...item, owner: page}
        const owner = byId.get(stringAt(item.value, '_ref') ?? '')
        const [first] = itemsAt(owner?.section, 'section')
        return owner && first ? {...first, owner} : []
      })
      .filter(({value}) => sectionTypeOf(value) && shows(value))
  }

  const formerly = routed.flatMap((document) =>
    listAt(document, 'formerPaths').map((path) => [decodePath(String(path)), document] as const),
  )
  // Later entries win: a live page beats a listed address, and the oldest beats its twin.
  const byPath = new Map([
    ...formerly,
    ...routed.toReversed().map((each) => [decodePath(pathOf(each) ?? ''), each] as const),
  ])
  const books = stored.filter(({_type}) => _type === BOOK_TYPE)

  return {
    siteUrl,
    now,
    documents,
    routed,
    byId,
    byPath,
    redirects: new Map(
      documents.flatMap((each) => (each._type === 'redirect' ? [[each.from, each] as const] : [])),
    ),
    holdings: Map.groupBy(books.flatMap(holdingsIn), ({path}) => path),
    scheduled: scheduledIn(stored),
    livePathOf,
    sectionsOf,
    ofType: (type: string) => documents.filter(({_type}) => _type === type),
    partsOf: (document: StoredDocument) => parts.get(document) ?? [],
  }
}
