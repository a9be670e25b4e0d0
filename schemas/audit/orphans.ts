import {addressIn, languageOf} from '../languages/languages.ts'
import {languageName} from '../languages/names.ts'
import {filedWith} from '../model/routing.ts'
import {LONGEST_CHOSEN_LIST} from '../objects/document-lists.ts'
import {LONGEST_MENU} from '../objects/page-list.ts'
import {SINGLETON_IDS} from '../rules/ids.ts'
import {listAt, stringAt, valueAt} from '../rules/records.ts'
import {findingAt, type Finding, type StoredDocument} from './finding.ts'
import type {Site} from './site.ts'
import {targetOf} from './targets.ts'
import type {Part} from './walk.ts'

const orderOf = ({order}: StoredDocument) => (typeof order === 'number' ? order : 1e9)

/** All the pages of a kind that ask to be in menus, in the menus' order. */
const forMenus = (kind: unknown, reader: string, site: Site) =>
  site
    .ofType('page', reader)
    .filter((page) => page.kind === kind && page.inMenus !== false)
    .toSorted((a, b) => orderOf(a) - orderOf(b) || (String(a.title) < String(b.title) ? -1 : 1))

export const overfullMenus = (site: Site): Finding[] =>
  site.routing.languages.offered.flatMap((reader, _, {length: languages}) => {
    const navigation = site.singletonFor(SINGLETON_IDS.navigation, reader)
    if (!navigation) return []
    const where = languages > 1 ? ` in ${languageName(reader)}` : ''
    return site.partsOf(navigation).flatMap(({type, value, path}) => {
      const {length} = type === 'menuPageList' ? forMenus(value, reader, site) : []
      const message = `It shows the first ${LONGEST_MENU} of ${length} ${String(value)} pages${where}. Choose them with each page's “Order” and “List in menus”.`
      return length > LONGEST_MENU ? findingAt(navigation, path, message) : []
    })
  })

function reachedBy(
  {type, value}: Part,
  reader: string,
  site: Site,
): (StoredDocument | undefined)[] {
  switch (type) {
    case 'siteLink':
      return [targetOf(value, site, {reader})?.document]
    case 'reference':
      return [site.versionOf(stringAt(value, '_ref') ?? '', reader)]
    case 'pageList':
      return site.ofType('page', reader).filter(({kind}) => kind === value)
    case 'menuPageList':
      return forMenus(value, reader, site).slice(0, LONGEST_MENU)
    case 'caseStudyList':
      return site
        .ofType('caseStudy', reader)
        .filter(({category}) =>
          filedWith(stringAt(category) ?? '', site.routing).some(
            (each) => each === valueAt(value, 'category'),
          ),
        )
        .toSorted((a, b) => orderOf(a) - orderOf(b))
        .slice(0, Number(valueAt(value, 'limit')) || LONGEST_CHOSEN_LIST)
    // What a project's own section loads cannot be told from here, so it may be any of these.
    case 'section':
      return site.model.sections.get(stringAt(value, '_type') ?? '')?.load
        ? [...site.model.collections.keys()].flatMap((name) => site.ofType(name, reader))
        : []
    case 'teamList':
      return listAt(value).length > 0 ? [] : site.ofType('teamMember', reader)
    case 'entryList':
      return site.ofType(stringAt(value, 'collection') ?? '', reader)
    case 'portfolioList':
      return site.ofType('caseStudy', reader)
    // A list of the latest posts does not count, since each post drops out of it in time.
    case 'postSearch':
      return site.ofType('post', reader)
    default:
      return []
  }
}

function breadcrumbsOf(document: StoredDocument, site: Site) {
  const path = site.addressOf(document)
  return [...path.matchAll(/(?!^)\//g)].map(({index}) => site.byPath.get(path.slice(0, index)))
}

/** What every page of a language shows, and the home page that the switcher leads to. */
function startsFor(reader: string, site: Site) {
  const singletons = Object.values(SINGLETON_IDS).filter((id) => id !== SINGLETON_IDS.siteStructure)
  return [
    site.byPath.get(addressIn(reader, '/', site.routing.languages)),
    site.byId.get(SINGLETON_IDS.siteSettings),
    ...singletons.map((id) => site.singletonFor(id, reader)),
  ]
}

/** What a visitor cannot reach by clicking, from the home pages and the menus. */
export function orphans(site: Site): Finding[] {
  const {languages} = site.routing
  const naming = Map.groupBy(
    site
      .ofType('caseStudy')
      .flatMap((study) => listAt(study, 'pages').map((page) => ({study, page}))),
    ({page}) => stringAt(page, '_ref'),
  )
  const visits = new Map<string, {document: StoredDocument; reader: string}>()
  function visit(documents: (StoredDocument | undefined)[], from: string) {
    for (const document of documents.filter((each) => each !== undefined)) {
      const reader = site.livePathOf(document) ? languageOf(document, languages) : from
      visits.set(`${reader} ${document._id}`, {document, reader})
    }
  }
  for (const reader of languages.offered) visit(startsFor(reader, site), reader)
  for (const {document, reader} of visits.values()) {
    const versions = site.versions.versionsOf(document._id)
    const shown = versions
      .flatMap(({_id}) => naming.get(_id) ?? [])
      .map(({study}) => study)
      .filter((study) => languageOf(study, languages) === reader)
    const linked = site.partsOf(document).flatMap((part) => reachedBy(part, reader, site))
    const inSwitcher = versions.filter(site.livePathOf)
    visit([...linked, ...shown, ...inSwitcher, ...breadcrumbsOf(document, site)], reader)
  }
  const reached = new Set(visits.values().map(({document}) => document))
  const message =
    'No menu, list or link leads here. Link to it or, if that is meant, turn on “Hide from search engines”.'
  return site.routed
    .filter((document) => !reached.has(document) && !valueAt(document, 'seo', 'noIndex'))
    .map((document) => findingAt(document, 'slug', message))
}
