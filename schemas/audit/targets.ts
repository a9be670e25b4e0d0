import {decodePath, oldAddressOf} from '../publishing/redirects.ts'
import {clauseId, PORTFOLIO_ANCHOR} from '../rules/anchors.ts'
import {canonicalPath, slugify} from '../rules/paths.ts'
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
  const document = site.byPath.get(pagePath) ?? site.byPath.get(encodeURI(pagePath))
  const byQuery = url.search ? site.redirects.get(oldAddressOf(url.href)) : undefined
  const redirect = byQuery ?? (document ? undefined : site.redirects.get(path))
  if (redirect && passed.includes(redirect)) return {missing: 'a loop of redirects'}
  if (redirect) return targetOf(redirect.to, site, [...passed, redirect])
  if (!document) return {missing: `${url.pathname}, where there is no page`}
  return {document, anchor: pagePath === path ? decodePath(url.hash.slice(1)) : undefined}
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
    const document = site.byId.get(id)
    const isLive = document && site.livePathOf(document)
    return isLive ? {document, anchor} : {missing: 'a page that is not published'}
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
