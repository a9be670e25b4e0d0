import type {Model} from '../model/model.ts'
import {homePathOf, kindOf, pathOf, routingOf} from '../model/routing.ts'
import {BOOK_TYPE, holdingsIn} from '../publishing/address-history.ts'
import {instantOf} from '../rules/dates.ts'
import {isPublicId} from '../rules/ids.ts'
import {decodePath} from '../rules/paths.ts'
import {listAt, stringAt, valueAt} from '../rules/records.ts'
import {SHARED} from '../sections/registry.ts'
import type {StoredDocument} from './finding.ts'
import {scheduledIn} from './schedules.ts'
import {itemsAt, partsOf, sectionTypeOf} from './walk.ts'

export type Site = ReturnType<typeof siteOf>

const timeAt = (value: unknown, field: string) => instantOf(valueAt(value, field))

/** The order in which documents that are sorted by age get an address: pages come last. */
export const inLine = (documents: StoredDocument[]) =>
  documents.toSorted((a, b) => Number(a._type === 'page') - Number(b._type === 'page'))

/** The published site, indexed for the rules. */
export function siteOf(stored: StoredDocument[], siteUrl: string, now: Date, model: Model) {
  const routing = routingOf(model, stored)
  const documents = stored
    .filter((each) => isPublicId(each._id) && (each._type !== 'page' || kindOf(each, routing)))
    .toSorted((a, b) => timeAt(a, '_createdAt') - timeAt(b, '_createdAt') || 0)
  const byId = new Map(documents.map((document) => [document._id, document]))

  // A section that has yet to start is checked, since nobody will look when it appears.
  const shows = (section: unknown) =>
    !valueAt(section, 'hidden') && !(timeAt(section, 'endsAt') <= now.getTime())
  const parts = new Map(documents.map((document) => [document, partsOf(document, model, shows)]))

  const livePathOf = (document: StoredDocument) =>
    document._type === 'post' && timeAt(document, 'publishedAt') > now.getTime()
      ? undefined
      : pathOf(document, routing)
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
      .filter(({value}) => sectionTypeOf(value, model) && shows(value))
  }

  const formerly = routed.flatMap((document) =>
    listAt(document, 'formerPaths').map((path) => [decodePath(String(path)), document] as const),
  )
  // Later entries win: a live page beats a listed address, and the first in line beats its twin.
  const byPath = new Map([
    ...formerly,
    ...routed.map((each) => [decodePath(homePathOf(each, model) ?? ''), each] as const),
    ...inLine(routed)
      .toReversed()
      .map((each) => [decodePath(pathOf(each, routing) ?? ''), each] as const),
  ])
  const books = stored.filter(({_type}) => _type === BOOK_TYPE)

  return {
    model,
    routing,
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
