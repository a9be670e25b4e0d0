import {stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {canonicalPath, decodePath, SLUG_PREFIXES} from '../../../../schemas/rules/paths.ts'
import type {Route, Settings, View} from '../../../ui/view.ts'
import {structuredDataOf} from './structured-data.ts'
import type {Scope} from '../resolve/scope.ts'
import {findArticle, indexOf, resolveCaseStudy, resolvePost} from './articles.ts'
import {createScope, type ContentOptions} from '../resolve/create-scope.ts'
import {headOf, type Subject} from './head.ts'
import {loadPage, loadPageById, resolvePage} from './page.ts'
import {Params} from '../source/params.ts'
import {findRedirect} from './redirects.ts'
import type {WithSource} from '../source/shared-source.ts'
import {loadSite} from './site.ts'
import type {Source} from '../source/source.ts'

export type Outcome =
  | {status: 301; redirect: string}
  | {status: 404; view: View}
  /** `validUntil` is the next scheduled moment that changes it, and is left out if it is not worth keeping. */
  | {status: 200; view: View; subject: Subject; settings: Settings; validUntil?: number}

const ARTICLE_TYPES = ['post', 'caseStudy'] as const

const isUnder = (path: string, type: keyof typeof SLUG_PREFIXES) =>
  path.startsWith(`${SLUG_PREFIXES[type]}/`)

async function find(path: string, settings: Settings, scope: Scope) {
  const type = ARTICLE_TYPES.find((each) => isUnder(path, each))
  if (!type) return loadPage(path, scope)
  const stored = await findArticle(type, path, scope)
  return stored && resolveStored(stored, settings, scope)
}

function resolveStored(stored: UnknownRecord, settings: Settings, scope: Scope) {
  if (stored._type === 'post') return resolvePost(stored, settings, scope)
  if (stored._type === 'caseStudy') return resolveCaseStudy(stored, settings, scope)
  return stored._type === 'page' ? resolvePage(stored, [], scope) : undefined
}

const redirectFrom = (address: string, settings: Settings, scope: Scope, siteUrl: string) =>
  findRedirect(
    address,
    async (path) => (await find(path, settings, scope))?.subject.path,
    scope,
    siteUrl,
  )

/** Where an old address with a query leads. */
export async function loadRedirect(address: string, options: ContentOptions) {
  const {settings, scope} = await loadSite(createScope(options), options)
  return redirectFrom(address, settings, scope, options.siteUrl)
}

/** The view of a document that has no public address yet, or another version at it. */
export async function loadDraftView(
  stored: UnknownRecord,
  options: ContentOptions,
): Promise<View | undefined> {
  const {site, settings, scope} = await loadSite(createScope(options), options)
  const slug = {current: stringAt(stored, 'slug', 'current') ?? 'untitled'}
  const found = await resolveStored({title: 'Untitled', ...stored, slug}, settings, scope)
  return (
    found && {
      site,
      route: found.route,
      head: headOf({title: found.subject.title}, settings, options.siteUrl),
    }
  )
}

async function notFoundRoute(path: string, settings: Settings, scope: Scope): Promise<Route> {
  if (isUnder(path, 'post')) return {type: 'missingPost', index: await indexOf('post', scope)}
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
  withShared?: WithSource,
): Promise<Outcome> {
  const {siteUrl} = options
  const bare = {...createScope(options), params}
  const siteFrom = (source: Source) => loadSite({...bare, source}, options)
  const {site, settings, ...loaded} = await (withShared?.(siteFrom) ?? siteFrom(bare.source))
  const scope = {...loaded.scope, source: bare.source}
  const path = canonicalPath(decodePath(requested))

  const found = await find(path, settings, scope)
  const address = found?.subject.path ?? (await redirectFrom(path, settings, scope, siteUrl))
  if (address && address !== requested) return {status: 301, redirect: address}
  if (!found) {
    const route = await notFoundRoute(path, settings, scope)
    const title = route.type === 'missingPost' ? 'Blog Post Not Found' : 'Page not found'
    return {status: 404, view: {site, route, head: headOf({title}, settings, siteUrl)}}
  }

  const {route, subject} = found
  const head = headOf(subject, settings, siteUrl)
  head.canonical += params.canonicalSearch
  head.noIndex ||= params.isTextSearch || Boolean(scope.preview)
  head.structuredData = structuredDataOf(found, head, settings, siteUrl)
  // Anyone can invent searches and parameters, so only canonical addresses are kept.
  const validUntil =
    params.askedSearch === params.canonicalSearch ? scope.timeline.nextChange : undefined
  return {status: 200, view: {site, head, route}, subject, settings, validUntil}
}
