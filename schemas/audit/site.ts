import {addressIn, languageOf, placeOf} from '../languages/languages.ts'
import {GROUP_TYPE, translationIdOf} from '../languages/translations.ts'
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
import {versionsIn} from './versions.ts'
import {itemsAt, partsOf, sectionTypeOf} from './walk.ts'
import {isOffered, SINGLETON_OF_TYPE, writtenIn} from './written-in.ts'

export type Site = ReturnType<typeof siteOf>

const isImage = ({_type}: {_type: string}) => _type === 'sanity.imageAsset'

const timeAt = (value: unknown, field: string) => instantOf(valueAt(value, field))

/** The order in which documents that are sorted by age get an address: pages come last. */
export const inLine = (documents: StoredDocument[]) =>
  documents.toSorted((a, b) => Number(a._type === 'page') - Number(b._type === 'page'))

/** The published site, indexed for the rules. */
export function siteOf(stored: StoredDocument[], siteUrl: string, now: Date, model: Model) {
  const routing = routingOf(model, stored)
  const {languages} = routing
  const versions = versionsIn(stored, routing)
  const published = stored
    .filter(({_id, _type}) => isPublicId(_id) && _type !== GROUP_TYPE && !isImage({_type}))
    .filter((each) => each._type !== 'page' || kindOf(each, routing))
    .toSorted((a, b) => timeAt(a, '_createdAt') - timeAt(b, '_createdAt') || 0)
  const {documents = [], unoffered = []} = Object.groupBy(published, (each) =>
    isOffered(each, routing) ? 'documents' : 'unoffered',
  )
  const byType = Map.groupBy(documents, ({_type}) => _type)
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

  const addressOf = (document: StoredDocument) => decodePath(pathOf(document, routing) ?? '')
  const isIn = (language: string) => (each: StoredDocument) =>
    languageOf(each, languages) === language

  /** Its own address starts with another language's prefix. */
  const isCovered = (page: StoredDocument) =>
    !isIn(placeOf(addressOf(page), languages).language)(page)

  /** What a reference gives a reader: their version, or else itself, or else the default language's. */
  function versionOf(id: string, reader: string) {
    const own = byId.get(id)
    if (!languages.isListed) return own
    const all = versions.versionsOf(id).filter(({_id}) => byId.has(_id))
    return (
      [...all.filter(isIn(reader)), own, ...all.filter(isIn(languages.offered[0]))].find(
        (each) => each && (!homePathOf(each, model) || livePathOf(each)),
      ) ?? own
    )
  }

  /** A singleton's translation for a reader, or else itself. */
  const singletonFor = (id: string, reader: string) =>
    (reader === languages.original ? undefined : byId.get(translationIdOf(id, reader))) ??
    byId.get(id)

  /** A page's sections as visitors get them, each with the document that stores it. */
  function sectionsOf(page: StoredDocument) {
    return itemsAt(page.sections, 'sections')
      .flatMap((item) => {
        if (valueAt(item.value, '_type') !== SHARED) return {...item, owner: page}
        const owner = versionOf(stringAt(item.value, '_ref') ?? '', languageOf(page, languages))
        const [first] = itemsAt(owner?.section, 'section')
        return owner && first ? {...first, owner} : []
      })
      .filter(({value}) => sectionTypeOf(value, model) && shows(value))
  }

  const hosting = Map.groupBy(
    routed.flatMap((page) => sectionsOf(page).map(({owner}) => ({owner, page}))),
    ({owner}) => owner._id,
  )
  /** The pages that show a document's sections. */
  const hostsOf = (document: StoredDocument) =>
    pathOf(document, routing) ? [document] : (hosting.get(document._id) ?? []).map(({page}) => page)

  /** The languages in which a document's links are followed, its own first. */
  function readersOf(document: StoredDocument): string[] {
    const own = writtenIn(document, routing)
    if (own)
      return [...new Set([own, ...hostsOf(document).map((page) => languageOf(page, languages))])]
    if (![...SINGLETON_OF_TYPE.values()].includes(document._id)) return [languages.offered[0]]
    return languages.offered.filter((each) => singletonFor(document._id, each) === document)
  }

  /** Within its language. */
  const otherPathsOf = (document: StoredDocument) =>
    [...listAt(document, 'formerPaths'), homePathOf(document, model) ?? []]
      .flat()
      .map((path) => decodePath(String(path)))
  const placed = (path: string, each: StoredDocument) =>
    [addressIn(languageOf(each, languages), path, languages), each] as const
  // Later entries win: a live page beats a listed address, and the first in line beats its twin.
  const byPath = new Map([
    ...routed.flatMap((each) => otherPathsOf(each).map((path) => placed(path, each))),
    ...routed.map((each) => placed(decodePath(homePathOf(each, model) ?? ''), each)),
    ...inLine(routed)
      .toSorted((a, b) => Number(isCovered(a)) - Number(isCovered(b)))
      .toReversed()
      .map((each) => [addressOf(each), each] as const),
  ])
  const byOtherPath = Map.groupBy(
    [...routed, ...unoffered].flatMap((document) =>
      otherPathsOf(document).map((path) => ({path, document})),
    ),
    ({path}) => path,
  )
  const books = stored.filter(({_type}) => _type === BOOK_TYPE)

  return {
    model,
    routing,
    siteUrl,
    now,
    documents,
    /** Published in a language that the site does not offer, and so not among `documents`. */
    unoffered,
    routed,
    byId,
    byPath,
    /** By home path or former path, whatever their language. */
    byOtherPath,
    versions,
    /** The people who can be booked. None, for a role that cannot see them. */
    bookable: stored.filter(({_type}) => _type === 'host'),
    /** Those that the media library has a text for. */
    describedImages: new Map(stored.filter(isImage).map((image) => [image._id, image])),
    redirects: new Map(
      documents.flatMap((each) => (each._type === 'redirect' ? [[each.from, each] as const] : [])),
    ),
    holdings: Map.groupBy(books.flatMap(holdingsIn), ({path}) => path),
    scheduled: scheduledIn(stored),
    livePathOf,
    addressOf,
    isCovered,
    versionOf,
    singletonFor,
    sectionsOf,
    hostsOf,
    readersOf,
    ofType: (type: string, language?: string) =>
      (byType.get(type) ?? []).filter((each) => !language || isIn(language)(each)),
    partsOf: (document: StoredDocument) => parts.get(document) ?? [],
  }
}
