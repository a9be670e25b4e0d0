import {BLOG} from '../../../../schemas/model/model.ts'
import {prefixOf} from '../../../../schemas/model/routing.ts'
import {SEARCH_PATH} from '../../../../schemas/rules/addresses.ts'
import {stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {canonicalPath, decodePath} from '../../../../schemas/rules/paths.ts'
import type {Link} from '../../../../schemas/values/resolved.ts'
import {SEARCH_WORDING} from '../../../ui/search/wording.ts'
import type {Route, Settings, View} from '../../../ui/view.ts'
import {resolveEntryPage} from './entry.ts'
import {structuredDataOf} from './structured-data.ts'
import type {Scope} from '../resolve/scope.ts'
import {indexOf, resolvePost} from './articles.ts'
import {createScope, type ContentOptions} from '../resolve/create-scope.ts'
import {headOf, type Subject} from './head.ts'
import {livePathOf} from '../resolve/links.ts'
import {loadPageById, parentsOf, resolvePage} from './page.ts'
import {documentAt} from '../resolve/paths.ts'
import {Params} from '../source/params.ts'
import {findRedirect} from './redirects.ts'
import type {SiteSearch} from '../search/site-search.ts'
import {resolveSearch} from './search.ts'
import type {SharedSite} from './shared-site.ts'
import {loadSite} from './site.ts'

export type Outcome =
  | {status: 301; redirect: string}
  | {status: 404; view: View}
  | {status: 200; view: View; subject: Subject; settings: Settings; isWorthKeeping: boolean}

/** What a process keeps between requests. Without `search`, nothing is at the search's address. */
export interface Kept {
  sharedSite?: SharedSite
  search?: SiteSearch
}

function resolveStored(stored: UnknownRecord, parents: Link[], settings: Settings, scope: Scope) {
  if (stored._type === 'post') return resolvePost(stored, settings, scope)
  const collection = scope.model.collections.get(String(stored._type))
  if (collection?.path) return resolveEntryPage(collection, stored, settings, scope)
  return stored._type === 'page' ? resolvePage(stored, parents, scope) : undefined
}

async function load(id: string, path: string, settings: Settings, scope: Scope) {
  const [stored, parents] = await Promise.all([scope.source.whole(id), parentsOf(path, scope)])
  // It may have been moved or taken down since the outline was read.
  const isHere = stored && livePathOf(stored, scope) === path
  return isHere ? resolveStored(stored, parents, settings, scope) : undefined
}

/** Where an old address with a query leads. */
export async function loadRedirect(address: string, options: ContentOptions) {
  const {scope} = await loadSite(createScope(options), options)
  return findRedirect(address, scope, options.siteUrl)
}

/** The view of a document that has no public address yet, or another version at it. */
export async function loadDraftView(
  stored: UnknownRecord,
  options: ContentOptions,
): Promise<View | undefined> {
  const {site, settings, scope} = await loadSite(createScope(options), options)
  const slug = {current: stringAt(stored, 'slug', 'current') ?? 'untitled'}
  const found = await resolveStored({title: 'Untitled', ...stored, slug}, [], settings, scope)
  return (
    found && {
      site,
      route: found.route,
      head: headOf({title: found.subject.title}, settings, options.siteUrl),
    }
  )
}

async function notFoundRoute(path: string, settings: Settings, scope: Scope): Promise<Route> {
  if (
    [BLOG.prefix, prefixOf('post', scope.routing)].some((prefix) => path.startsWith(`${prefix}/`))
  )
    return {type: 'missingPost', index: await indexOf('post', scope)}
  const {notFoundPage, notFoundHeading: heading, notFoundRedirects: redirects} = settings
  const standIn = notFoundPage && (await loadPageById(notFoundPage._id, scope))
  // With no home page there is nowhere to go.
  return (
    standIn?.route ?? {
      type: 'notFound',
      heading,
      redirects: redirects && path !== '/' && !scope.preview,
    }
  )
}

/** What is at a path: a page, a redirect or nothing. It throws if the store cannot say. */
export async function loadView(
  requested: string,
  options: ContentOptions,
  params = new Params(),
  {sharedSite, search}: Kept = {},
): Promise<Outcome> {
  const {siteUrl, reads} = options
  const bare = createScope(options)
  const loaded = await (reads && sharedSite ? sharedSite(reads) : loadSite(bare, options))
  const {site, settings} = loaded
  const scope = {...loaded.scope, source: bare.source, timeline: bare.timeline, params}
  const path = canonicalPath(decodePath(requested))
  const {showSearch} = site.navigation
  if (showSearch) search?.prepare()

  const live = await documentAt(path, scope)
  const address = livePathOf(live, scope) ?? (await findRedirect(path, scope, siteUrl))
  if (address && address !== requested) return {status: 301, redirect: address}
  if (search && !address && path === SEARCH_PATH) {
    if (requested !== path) return {status: 301, redirect: path}
    reads?.expire()
    const route = await resolveSearch(search, scope)
    const subject = {title: route.text ? SEARCH_WORDING.title(route.text) : SEARCH_WORDING.name}
    const view = {site, route, head: headOf(subject, settings, siteUrl)}
    return {status: 200, view, subject, settings, isWorthKeeping: false}
  }
  const found = live && (await load(String(live._id), requested, settings, scope))
  if (!found) {
    const route = await notFoundRoute(path, settings, scope)
    const title = route.type === 'missingPost' ? 'Blog Post Not Found' : 'Page not found'
    return {status: 404, view: {site, route, head: headOf({title}, settings, siteUrl)}}
  }

  const {route, subject} = found
  const head = headOf(subject, settings, siteUrl)
  head.canonical += params.canonicalSearch
  head.noIndex ||= params.isTextSearch || Boolean(scope.preview)
  const blog = prefixOf('post', scope.routing)
  const searchAt = showSearch ? SEARCH_PATH : livePathOf(await documentAt(blog, scope), scope)
  head.structuredData = structuredDataOf(found, head, settings, {...options, searchAt})
  // Anyone can invent searches and parameters, so only canonical addresses are kept.
  const isWorthKeeping = params.askedSearch === params.canonicalSearch
  return {status: 200, view: {site, head, route}, subject, settings, isWorthKeeping}
}
