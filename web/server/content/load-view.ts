import {canonicalPath, SLUG_PREFIXES} from '../../../schemas/rules/paths.ts'
import type {Route, Settings, View} from '../../view.ts'
import {structuredDataOf} from '../discovery/structured-data.ts'
import {livePathOf} from '../resolve/links.ts'
import type {Scope} from '../resolve/scope.ts'
import {indexOf, loadCaseStudy, loadPost} from './articles.ts'
import {createScope, type ContentOptions} from './create-scope.ts'
import {headOf, type Subject} from './head.ts'
import {loadPage, loadPageById} from './page.ts'
import {Params} from './params.ts'
import {MOVED_QUERY} from './queries.ts'
import {loadSite} from './site.ts'

export type Outcome =
  | {status: 301; redirect: string}
  | {status: 404; view: View}
  /** `validUntil` is the next scheduled moment that changes it, and is left out if it is not worth keeping. */
  | {status: 200; view: View; subject: Subject; settings: Settings; validUntil?: number}

function decode(path: string) {
  try {
    return decodeURIComponent(path)
  } catch {
    return path
  }
}

const isUnder = (path: string, type: keyof typeof SLUG_PREFIXES) =>
  path.startsWith(`${SLUG_PREFIXES[type]}/`)

function find(path: string, settings: Settings, scope: Scope) {
  if (isUnder(path, 'post')) return loadPost(path, settings, scope)
  return isUnder(path, 'caseStudy') ? loadCaseStudy(path, settings, scope) : loadPage(path, scope)
}

async function findMoved(path: string, scope: Scope) {
  const candidates = await scope.source.documents(MOVED_QUERY, {path})
  return candidates.map((each) => livePathOf(each, scope)).find((to) => to && decode(to) !== path)
}

async function notFoundRoute(path: string, settings: Settings, scope: Scope): Promise<Route> {
  if (isUnder(path, 'post')) return {type: 'missingPost', index: await indexOf('post', scope)}
  const {notFoundPage, notFoundHeading: heading, notFoundRedirects: redirects} = settings
  const standIn = notFoundPage && (await loadPageById(notFoundPage._id, scope))
  // With no home page there is nowhere to go.
  return standIn?.route ?? {type: 'notFound', heading, redirects: redirects && path !== '/'}
}

/** What is at a path: a page, a redirect or nothing. It throws if the store cannot say. */
export async function loadView(
  requested: string,
  options: ContentOptions,
  params = new Params(),
): Promise<Outcome> {
  const {siteUrl} = options
  const {site, settings, scope} = await loadSite({...createScope(options), params}, options)
  const path = canonicalPath(decode(requested))

  const found = await find(path, settings, scope)
  const address = found?.subject.path ?? (await findMoved(path, scope))
  if (address && address !== requested) return {status: 301, redirect: address}
  if (!found) {
    const route = await notFoundRoute(path, settings, scope)
    const title = route.type === 'missingPost' ? 'Blog Post Not Found' : 'Page not found'
    return {status: 404, view: {site, route, head: headOf({title}, settings, siteUrl)}}
  }

  const {route, subject} = found
  const head = headOf(subject, settings, siteUrl)
  head.canonical += params.canonicalSearch
  head.noIndex ||= params.isTextSearch
  head.structuredData = structuredDataOf(found, head, settings, siteUrl)
  // Anyone can invent searches and parameters, so only canonical addresses are kept.
  const validUntil =
    params.askedSearch === params.canonicalSearch ? scope.timeline.nextChange : undefined
  return {status: 200, view: {site, head, route}, subject, settings, validUntil}
}
