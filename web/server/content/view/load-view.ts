import {addressIn, languageOf, placeOf} from '../../../../schemas/languages/languages.ts'
import {BLOG} from '../../../../schemas/model/model.ts'
import {prefixOf} from '../../../../schemas/model/routing.ts'
import {SEARCH_PATH, withParams} from '../../../../schemas/rules/addresses.ts'
import {stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {canonicalPath, decodePath} from '../../../../schemas/rules/paths.ts'
import type {Link} from '../../../../schemas/values/resolved.ts'
import type {Route, Settings, View} from '../../../ui/view.ts'
import {resolveEntryPage} from './entry.ts'
import {structuredDataOf} from './structured-data.ts'
import type {Scope} from '../resolve/scope.ts'
import {indexOf, resolvePost} from './articles.ts'
import {createScope, type ContentOptions} from '../resolve/create-scope.ts'
import {livePathOf} from '../resolve/live-path.ts'
import {headOf, type Subject} from './head.ts'
import {loadPageById, parentsOf, resolvePage} from './page.ts'
import {documentAt} from '../resolve/paths.ts'
import {Params} from '../source/params.ts'
import {findRedirect} from './redirects.ts'
import type {SiteSearch} from '../search/site-search.ts'
import {addressesOf, hreflangsOf, loadVersions, switcherOf} from './alternates.ts'
import {resolveSearch} from './search.ts'
import {loadLanguages, type Wanted} from './settings.ts'
import type {SharedSite} from './shared-site.ts'
import {loadSite} from './site.ts'
import {wantsStatistics} from '../../../../schemas/statistics/setting.ts'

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

const thatOf =
  (address: string): Wanted =>
  (languages) =>
    placeOf(address, languages).language

/** Where an old address with a query leads. */
export async function loadRedirect(address: string, options: ContentOptions) {
  const {scope} = await loadSite(createScope(options), options, thatOf(address))
  return findRedirect(address, scope, options.siteUrl)
}

/** The view of a document that has no public address yet, or another version at it. */
export async function loadDraftView(
  stored: UnknownRecord,
  options: ContentOptions,
): Promise<View | undefined> {
  const {site, settings, scope} = await loadSite(createScope(options), options, (languages) =>
    languageOf(stored, languages),
  )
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

async function notFoundRoute(address: string, settings: Settings, scope: Scope): Promise<Route> {
  const {language, path} = placeOf(address, scope.routing.languages)
  const prefixes = [BLOG.prefix, decodePath(prefixOf('post', scope.routing, language))]
  if (prefixes.some((prefix) => path.startsWith(`${prefix}/`)))
    return {type: 'missingPost', index: await indexOf('post', scope)}
  const {notFoundPage, notFoundHeading: heading, notFoundRedirects: redirects} = settings
  const isInLanguage =
    notFoundPage && placeOf(notFoundPage.href, scope.routing.languages).language === language
  const standIn = isInLanguage ? await loadPageById(notFoundPage._id, scope) : undefined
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
  const path = canonicalPath(decodePath(requested))
  const wanted = thatOf(path)
  const loaded = await (reads && sharedSite
    ? sharedSite(reads, wanted(await loadLanguages(bare)))
    : loadSite(bare, options, wanted))
  const {site, settings, homes} = loaded
  const scope = {...loaded.scope, source: bare.source, timeline: bare.timeline, params}
  const {language, words, say} = scope.locale
  const {languages} = scope.routing
  const {showSearch} = site.navigation
  if (showSearch) search?.prepare()
  const isCounting = options.counting && !scope.preview && wantsStatistics(settings)
  const countedAs = (counted: View['counted']) => isCounting && {counted}

  const live = await documentAt(path, scope)
  const address = livePathOf(live, scope) ?? (await findRedirect(path, scope, siteUrl))
  if (address && address !== requested) return {status: 301, redirect: address}
  if (search && !address && path === site.searchPath) {
    if (requested !== path) return {status: 301, redirect: path}
    reads?.expire()
    const route = await resolveSearch(search, scope)
    const {text} = route
    const subject = {title: text ? say(words.search.title, {text}) : words.search.name}
    const searches = site.languages.map((each) => ({
      ...each,
      href: withParams(addressIn(each.language, SEARCH_PATH, languages), {q: text}),
    }))
    const view = {
      site: {...site, languages: searches},
      route,
      head: headOf(subject, settings, siteUrl),
      ...countedAs('page'),
    }
    return {status: 200, view, subject, settings, isWorthKeeping: false}
  }
  const found = live && (await load(String(live._id), requested, settings, scope))
  if (!live || !found) {
    const route = await notFoundRoute(path, settings, scope)
    const title = route.type === 'missingPost' ? words.problems.missingPost : words.notFound.title
    return {
      status: 404,
      view: {site, route, head: headOf({title}, settings, siteUrl), ...countedAs('missing')},
    }
  }

  const {route, subject} = found
  const head = headOf(subject, settings, siteUrl, site.direction)
  head.canonical += params.canonicalSearch
  head.noIndex ||= params.isTextSearch || Boolean(scope.preview)
  const versions = await loadVersions(String(live._id), scope)
  // A later page or one tab of a list has no like in another language.
  if (!head.noIndex && !params.canonicalSearch)
    head.alternates = hreflangsOf(versions, scope, siteUrl)
  const blog = addressIn(language, decodePath(prefixOf('post', scope.routing, language)), languages)
  const searchAt = showSearch ? site.searchPath : livePathOf(await documentAt(blog, scope), scope)
  const {locale} = scope
  head.structuredData = structuredDataOf(found, head, settings, {
    ...options,
    searchAt,
    locale,
    home: site.home,
  })
  const view = {
    site: {...site, languages: switcherOf(homes, addressesOf(versions, scope))},
    head,
    route,
    ...countedAs('page'),
  }
  // Anyone can invent searches and parameters, so only canonical addresses are kept.
  const isWorthKeeping = params.askedSearch === params.canonicalSearch
  return {status: 200, view, subject, settings, isWorthKeeping}
}
