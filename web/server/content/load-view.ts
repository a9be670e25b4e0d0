import {canonicalPath} from '../../../schemas/rules/paths.ts'
import type {Settings, View} from '../../view.ts'
import {livePathOf} from '../resolve/links.ts'
import type {Scope} from '../resolve/scope.ts'
import {createScope, type ContentOptions} from './create-scope.ts'
import {headOf} from './head.ts'
import {loadPage, loadPageById} from './page.ts'
import {MOVED_QUERY} from './queries.ts'
import {loadSite} from './site.ts'

/** `validUntil` is the next scheduled moment that changes the outcome. */
export type Outcome = {validUntil: number} & (
  | {status: 200 | 404; view: View}
  | {status: 301; redirect: string}
)

function decode(path: string) {
  try {
    return decodeURI(path)
  } catch {
    return path
  }
}

async function findMoved(path: string, scope: Scope) {
  const candidates = await scope.source.documents(MOVED_QUERY, {path})
  return candidates.map((each) => livePathOf(each, scope)).find((to) => to && to !== path)
}

async function notFoundRoute(settings: Settings, scope: Scope): Promise<View['route']> {
  const {notFoundPage, notFoundHeading: heading, notFoundRedirects: redirects} = settings
  const standIn = notFoundPage && (await loadPageById(notFoundPage._id, scope))
  return standIn?.route ?? {type: 'notFound', heading, redirects}
}

/** What is at a path: a page, a redirect or nothing. It throws if the store cannot say. */
export async function loadView(requested: string, options: ContentOptions): Promise<Outcome> {
  const {site, settings, scope} = await loadSite(createScope(options))
  const {timeline} = scope
  const path = canonicalPath(decode(requested))

  const found = await loadPage(path, scope)
  const address = found?.subject.path ?? (await findMoved(path, scope))
  if (address && address !== requested) {
    return {status: 301, redirect: address, validUntil: timeline.nextChange}
  }

  const route = found?.route ?? (await notFoundRoute(settings, scope))
  const head = headOf(found?.subject ?? {title: 'Page not found'}, settings, options.siteUrl)
  return {status: found ? 200 : 404, view: {site, head, route}, validUntil: timeline.nextChange}
}
