import {SINGLETON_IDS} from '../rules/ids.ts'
import {pathOf} from '../rules/paths.ts'
import {stringAt, valueAt} from '../rules/records.ts'
import {findingAt, type Finding, type StoredDocument} from './finding.ts'
import type {Site} from './site.ts'
import {targetOf} from './targets.ts'
import type {Part} from './walk.ts'

function reachedBy({type, value}: Part, site: Site): (StoredDocument | undefined)[] {
  const pagesOfKind = () => site.ofType('page').filter(({kind}) => kind === value)
  switch (type) {
    case 'siteLink':
      return [targetOf(value, site)?.document]
    case 'reference':
      return [site.byId.get(stringAt(value, '_ref') ?? '')]
    case 'pageList':
      return pagesOfKind()
    case 'menuPageList':
      return pagesOfKind().filter(({inMenus}) => inMenus !== false)
    case 'caseStudyList':
      return site
        .ofType('caseStudy')
        .filter(({category}) => (category ?? 'web') === valueAt(value, 'category'))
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
  const path = pathOf(document) ?? ''
  return [...path.matchAll(/(?!^)\//g)].map(({index}) => site.byPath.get(path.slice(0, index)))
}

/** What a visitor cannot reach by clicking, from the home page and the menus. */
export function orphans(site: Site): Finding[] {
  const singletons = Object.values(SINGLETON_IDS).map((id) => site.byId.get(id))
  const reached = new Set([site.byPath.get('/'), ...singletons])
  for (const document of reached) {
    if (!document) continue
    const linked = site.partsOf(document).flatMap((part) => reachedBy(part, site))
    for (const next of [...linked, ...breadcrumbsOf(document, site)]) reached.add(next)
  }
  const message =
    'No menu, list or link leads here. Link to it or, if that is meant, turn on “Hide from search engines”.'
  return site.routed
    .filter((document) => !reached.has(document) && !valueAt(document, 'seo', 'noIndex'))
    .map((document) => findingAt(document, 'slug', message))
}
