import {isMultilingual, placeOf} from '../languages/languages.ts'
import {homePathOf} from '../model/routing.ts'
import {retirementIdOf} from '../publishing/address-history.ts'
import {fillPattern} from '../publishing/redirects.ts'
import {FEED_PATH, SEARCH_PATH} from '../rules/addresses.ts'
import {canonicalPath, decodePath, slugify} from '../rules/paths.ts'
import {stringAt} from '../rules/records.ts'
import {claimsTo} from './claims.ts'
import type {StoredDocument} from './finding.ts'
import type {Site} from './site.ts'
import {isOffered} from './written-in.ts'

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

/** Who follows a link: a reader of some language, or else the redirects that have led to it. */
type Way = {reader: string} | {passed: StoredDocument[]}

/** A typed path follows translations if a page is at it now, and it names no language. */
function isTranslated(href: string, path: string, found: StoredDocument, site: Site) {
  const {languages} = site.routing
  const paths = [site.addressOf(found), decodePath(homePathOf(found, site.model) ?? '')]
  return (
    isMultilingual(languages) &&
    /^\/(?!\/)/.test(href) &&
    placeOf(path, languages).path === path &&
    site.byPath.get(path) === found &&
    paths.includes(path)
  )
}

function typedTarget(href: string, site: Site, way: Way): Target | undefined {
  if (href.startsWith('#')) return {anchor: decodePath(href.slice(1))}
  const url = URL.parse(href, site.siteUrl)
  if (!url || url.origin !== new URL(site.siteUrl).origin) return undefined
  const path = canonicalPath(decodePath(url.pathname))
  const within = placeOf(path, site.routing.languages).path
  if (SERVED.test(path) || within === FEED_PATH) return undefined
  const pagePath = DERIVED_FILE.test(path)
    ? path.replace(DERIVED_FILE, '').replace(/^\/index$/, '/')
    : path
  const anchor = pagePath === path ? decodePath(url.hash.slice(1)) : undefined
  const passed = 'passed' in way ? way.passed : []
  for (const {redirect, document: holder = ''} of claimsTo(path, pagePath, url, site)) {
    if (redirect && passed.includes(redirect)) return {missing: 'a loop of redirects'}
    if (redirect) return redirectTarget(redirect, site, passed, path)
    const found = liveOrSuccessor(holder, site, {passed})
    if (!found) continue
    const follows = 'reader' in way && isTranslated(href, path, found.document, site)
    const document = follows ? site.versionOf(holder, way.reader) : found.document
    return {document, anchor: found.isSuccessor ? undefined : anchor}
  }
  if (within === SEARCH_PATH) return undefined
  return {missing: `${decodePath(url.pathname)}, where there is no page`}
}

/** A redirect keeps to its document, unless the site no longer offers that one's language. */
function redirectedTo(id: string, site: Site) {
  const {isListed, offered} = site.routing.languages
  const stored = site.versions.stored.get(id)
  if (!isListed || !stored || isOffered(stored, site.routing)) return site.byId.get(id)
  return site.versionOf(id, offered[0]) ?? site.byPath.get('/')
}

/** A document if it is live or else, if it was retired, what took its place. */
function liveOrSuccessor(first: string, site: Site, way: Way) {
  const ids = new Set([first])
  for (const id of ids) {
    const document = 'reader' in way ? site.versionOf(id, way.reader) : redirectedTo(id, site)
    if (document && site.livePathOf(document)) return {document, isSuccessor: id !== first}
    const retirement = site.byId.get(retirementIdOf(id))
    if (retirement && ('passed' in way || retirement.takesLinks))
      ids.add(String(retirement.successor))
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
  const way = {passed: [...passed, redirect]}
  if (!href?.endsWith('*')) return targetOf(redirect.to, site, way)
  if (!path) return undefined
  return targetOf({href: fillPattern(href, String(redirect.from), path)}, site, way)
}

/** Follows redirects. Undefined for a link that leaves the site, which is never fetched. */
export function targetOf(link: unknown, site: Site, way: Way): Target | undefined {
  const anchor = slugify(stringAt(link, 'anchor') ?? '')
  const id = stringAt(link, 'page', '_ref')
  if (id) {
    const found = liveOrSuccessor(id, site, way)
    if (found) return {document: found.document, anchor: found.isSuccessor ? undefined : anchor}
    const isUnoffered = site.unoffered.some(({_id}) => _id === id)
    return {
      missing: `a page ${isUnoffered ? 'whose language is not offered' : 'that is not published'}`,
    }
  }
  const href = stringAt(link, 'href')?.trim()
  if (href) return typedTarget(href, site, way)
  return anchor ? {anchor} : undefined
}
