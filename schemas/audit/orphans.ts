import {filedWith, pathOf} from '../model/routing.ts'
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
const forMenus = (kind: unknown, site: Site) =>
  site
    .ofType('page')
    .filter((page) => page.kind === kind && page.inMenus !== false)
    .toSorted((a, b) => orderOf(a) - orderOf(b) || (String(a.title) < String(b.title) ? -1 : 1))

export function overfullMenus(site: Site): Finding[] {
  const navigation = site.byId.get(SINGLETON_IDS.navigation)
  if (!navigation) return []
  return site.partsOf(navigation).flatMap(({type, value, path}) => {
    const {length} = type === 'menuPageList' ? forMenus(value, site) : []
    const message = `It shows the first ${LONGEST_MENU} of ${length} ${String(value)} pages. Choose them with each page's “Order” and “List in menus”.`
    return length > LONGEST_MENU ? findingAt(navigation, path, message) : []
  })
}

function reachedBy({type, value}: Part, site: Site): (StoredDocument | undefined)[] {
  switch (type) {
    case 'siteLink':
      return [targetOf(value, site)?.document]
    case 'reference':
      return [site.byId.get(stringAt(value, '_ref') ?? '')]
    case 'pageList':
      return site.ofType('page').filter(({kind}) => kind === value)
    case 'menuPageList':
      return forMenus(value, site).slice(0, LONGEST_MENU)
    case 'caseStudyList':
      return site
        .ofType('caseStudy')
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
        ? site.documents.filter(({_type}) => site.model.collections.has(_type))
        : []
    case 'teamList':
      return listAt(value).length > 0 ? [] : site.ofType('teamMember')
    case 'entryList':
      return site.ofType(stringAt(value, 'collection') ?? '')
    case 'portfolioList':
      return site.ofType('caseStudy')
    // A list of the latest posts does not count, since each post drops out of it in time.
    case 'postSearch':
      return site.ofType('post')
    default:
      return []
  }
}

function breadcrumbsOf(document: StoredDocument, site: Site) {
  const path = pathOf(document, site.routing) ?? ''
  return [...path.matchAll(/(?!^)\//g)].map(({index}) => site.byPath.get(path.slice(0, index)))
}

/** What a visitor cannot reach by clicking, from the home page and the menus. */
export function orphans(site: Site): Finding[] {
  const singletons = Object.values(SINGLETON_IDS)
    .filter((id) => id !== SINGLETON_IDS.siteStructure)
    .map((id) => site.byId.get(id))
  const reached = new Set([site.byPath.get('/'), ...singletons])
  const naming = Map.groupBy(
    site
      .ofType('caseStudy')
      .flatMap((study) => listAt(study, 'pages').map((page) => ({study, page}))),
    ({page}) => stringAt(page, '_ref'),
  )
  for (const document of reached) {
    if (!document) continue
    const linked = site.partsOf(document).flatMap((part) => reachedBy(part, site))
    const shown = naming.get(document._id)?.map(({study}) => study) ?? []
    for (const next of [...linked, ...shown, ...breadcrumbsOf(document, site)]) reached.add(next)
  }
  const message =
    'No menu, list or link leads here. Link to it or, if that is meant, turn on “Hide from search engines”.'
  return site.routed
    .filter((document) => !reached.has(document) && !valueAt(document, 'seo', 'noIndex'))
    .map((document) => findingAt(document, 'slug', message))
}
