import {homesOf} from '../model/routing.ts'
import {claimsInOrder, retirementIdOf} from '../publishing/address-history.ts'
import {fillPattern, oldAddressOf, patternsFor} from '../publishing/redirects.ts'
import {SEARCH_PATH} from '../rules/addresses.ts'
import {clauseId, PORTFOLIO_ANCHOR} from '../rules/anchors.ts'
import {canonicalPath, decodePath, slugify} from '../rules/paths.ts'
import {listAt, stringAt, valueAt} from '../rules/records.ts'
import type {StoredDocument} from './finding.ts'
import type {Site} from './site.ts'

const SERVED =
  /^\/(?:(?:studio|lake|my|preview|healthz)(?:\/|$)|(?:sitemap|rss)\.xml$|(?:robots|llms)\.txt$)/
const DERIVED_FILE = /\.(?:md|pdf)$/

/** Where a link leads on this site. With no `document` and nothing `missing`, it stays on its page. */
export interface Target {
  document?: StoredDocument
  anchor?: string
  /** Says what the link asks for in vain. */
  missing?: string
}

function typedTarget(href: string, site: Site, passed: StoredDocument[]): Target | undefined {
  if (href.startsWith('#')) return {anchor: decodePath(href.slice(1))}
  const url = URL.parse(href, site.siteUrl)
  if (!url || url.origin !== new URL(site.siteUrl).origin) return undefined
  const path = canonicalPath(decodePath(url.pathname))
  if (SERVED.test(path)) return undefined
  const pagePath = DERIVED_FILE.test(path)
    ? path.replace(DERIVED_FILE, '').replace(/^\/index$/, '/')
    : path
  const anchor = pagePath === path ? decodePath(url.hash.slice(1)) : undefined
  const liveAt = (at: string) =>
    [site.byPath.get(at) ?? []].flat().map(({_id}) => ({path: at, document: _id, at: ''}))
  const prefixes = patternsFor(pagePath).flatMap((pattern) => site.holdings.get(pattern) ?? [])
  const redirectsAt = (from?: string) => [site.redirects.get(from) ?? []].flat()
  const claims = [
    ...claimsInOrder([], url.search ? redirectsAt(oldAddressOf(url.href)) : []),
    ...claimsInOrder(liveAt(pagePath), []),
    ...claimsInOrder(site.holdings.get(pagePath) ?? [], redirectsAt(path)),
    ...homesOf(pagePath, site.routing, prefixes).flatMap(({path: home}) => [
      ...claimsInOrder(liveAt(home), []),
      ...claimsInOrder(site.holdings.get(home) ?? [], redirectsAt(home)),
    ]),
    ...patternsFor(path).flatMap((pattern) => claimsInOrder([], redirectsAt(pattern))),
  ]
  for (const {redirect, document: holder = ''} of claims) {
    if (redirect && passed.includes(redirect)) return {missing: 'a loop of redirects'}
    if (redirect) return redirectTarget(redirect, site, passed, path)
    const found = liveOrSuccessor(holder, site, true)
    if (found) return {document: found, anchor: found._id === holder ? anchor : undefined}
  }
  return path === SEARCH_PATH ? undefined : {missing: `${url.pathname}, where there is no page`}
}

/** A document if it is live or else, if it was retired, what took its place. */
function liveOrSuccessor(first: string, site: Site, forRedirect: boolean) {
  const ids = new Set([first])
  for (const id of ids) {
    const document = site.byId.get(id)
    if (document && site.livePathOf(document)) return document
    const retirement = site.byId.get(retirementIdOf(id))
    if (retirement && (forRedirect || retirement.takesLinks)) ids.add(String(retirement.successor))
  }
  return undefined
}

/** Without the `path` that was asked for, where a pattern leads cannot always be known. */
export function redirectTarget(
  redirect: StoredDocument,
  site: Site,
  passed: StoredDocument[] = [],
  path?: string,
): Target | undefined {
  const returned = site.byId.get(stringAt(redirect, 'retired', '_ref') ?? '')
  if (returned && site.livePathOf(returned)) return {document: returned}
  const href = stringAt(redirect, 'to', 'href')
  if (!href?.endsWith('*')) return targetOf(redirect.to, site, [...passed, redirect])
  if (!path) return undefined
  return targetOf({href: fillPattern(href, String(redirect.from), path)}, site, [
    ...passed,
    redirect,
  ])
}

/** Follows redirects. Undefined for a link that leaves the site, which is never fetched. */
export function targetOf(
  link: unknown,
  site: Site,
  passed: StoredDocument[] = [],
): Target | undefined {
  const anchor = slugify(stringAt(link, 'anchor') ?? '')
  const id = stringAt(link, 'page', '_ref')
  if (id) {
    const document = liveOrSuccessor(id, site, passed.length > 0)
    if (!document) return {missing: 'a page that is not published'}
    return {document, anchor: document._id === id ? anchor : undefined}
  }
  const href = stringAt(link, 'href')?.trim()
  if (href) return typedTarget(href, site, passed)
  return anchor ? {anchor} : undefined
}

const LISTED_TYPES: Record<string, string> = {team: 'teamMember', testimonials: 'testimonial'}

export function anchorsOf(document: StoredDocument, site: Site): string[] {
  const own = site.sectionsOf(document).flatMap(({value: section}) => {
    const type = stringAt(section, '_type') ?? ''
    const listed = LISTED_TYPES[type]
    if (listed && site.ofType(listed).length === 0) return []
    const anchor = slugify(stringAt(section, 'anchor') ?? '')
    if (type === 'portfolio') return anchor || PORTFOLIO_ANCHOR
    if (type !== 'legalClauses') return anchor
    const titles = listAt(section, 'items')
      .filter((clause) => valueAt(clause, 'body'))
      .flatMap((clause) => stringAt(clause, 'title') ?? [])
    return [anchor, ...titles.map((_, index) => clauseId(titles, index))]
  })
  return ['main', 'top', ...own]
}
