import {
  addressIn,
  languageOf,
  placeOf,
  splitPrefix,
  tagOf,
  type Languages,
} from '../../../../schemas/languages/languages.ts'
import {homesOf} from '../../../../schemas/model/routing.ts'
import {claimsInOrder} from '../../../../schemas/publishing/address-history.ts'
import {namedAddressesOf, originalPathOf} from '../../../../schemas/publishing/old-addresses.ts'
import {fillPattern, oldAddressOf, patternsFor} from '../../../../schemas/publishing/redirects.ts'
import {FEED_PATH, SEARCH_PATH} from '../../../../schemas/rules/addresses.ts'
import {canonicalPath, decodePath, spellingsOf} from '../../../../schemas/rules/paths.ts'
import {valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {linkOf, redirectTo} from '../resolve/links.ts'
import {ADDRESS_FIELDS, livePathOf} from '../resolve/live-path.ts'
import {documentAt} from '../resolve/paths.ts'
import {GONE, tokenOf, type Scope} from '../resolve/scope.ts'
import {byFormerPath, byPath, queryRedirectsByPath, redirectsByAddress} from '../source/indexes.ts'
import type {Outline} from '../source/outline.ts'
import {holdingsAt} from '../source/questions.ts'
import {addressOfHolder} from './holders.ts'

const LONGEST_CHAIN = 10
const REDIRECT_FIELDS = ['from', 'to', 'retired', '_updatedAt']

async function targetOf(redirect: UnknownRecord, address: string, scope: Scope) {
  const retired = tokenOf(valueAt(redirect, 'retired', '_ref'))
  const returned =
    retired && livePathOf(await scope.source.document(retired, ADDRESS_FIELDS), scope)
  if (returned) return returned
  const link = await linkOf(redirect.to, scope, true)
  if (!link || link === GONE || !/^(\/|http)/.test(link.href)) return undefined
  return fillPattern(link.href, tokenOf(redirect.from) ?? '', address)
}

/** One way to read an address: as a path within a language or, with none, just as it is. */
interface Reading {
  path: string
  language?: string
}

function isIn(document: unknown, {language}: Reading, {routing}: Scope) {
  return !language || languageOf(document, routing.languages) === language
}

/**
 * A page that lists the path wins, then its latest holder or a redirect from the whole address, then
 * the longest pattern.
 */
async function claimedAt(reading: Reading, address: string, patterns: string[], scope: Scope) {
  const spellings = spellingsOf(address)
  const {source, routing} = scope
  const [listers, holdings, redirects, ...below] = await Promise.all([
    source.documents({
      index: byFormerPath,
      keys: spellingsOf(reading.path),
      fields: ADDRESS_FIELDS,
    }),
    source.ask(holdingsAt(reading.path)),
    source.documents({
      index: redirectsByAddress,
      keys: [...spellings, ...patterns],
      fields: REDIRECT_FIELDS,
    }),
    ...patterns.map((pattern) => source.ask(holdingsAt(pattern))),
  ])
  const listing = listers.map((each) => isIn(each, reading, scope) && livePathOf(each, scope))
  if (listing.some(Boolean)) return listing.find(Boolean)

  const held = holdings.filter(
    ({language = routing.languages.original}) => language === (reading.language ?? language),
  )
  const from = (wanted: string) => redirects.filter((each) => tokenOf(each.from) === wanted)
  const claims = [
    ...claimsInOrder(held, spellings.flatMap(from)),
    ...patterns.flatMap((pattern, index) => claimsInOrder(below[index] ?? [], from(pattern))),
  ]
  for (const {redirect, document = ''} of claims) {
    const target = redirect
      ? await targetOf(redirect, address, scope)
      : await addressOfHolder(document, scope)
    if (target) return target
  }
  return undefined
}

/** Where the documents that have a home path are now. */
async function whereIs(reading: Reading, type: string | undefined, scope: Scope) {
  const keys = [reading.path]
  const rivals = await scope.source.documents({index: byPath, keys, fields: ADDRESS_FIELDS})
  for (const each of rivals) {
    if (!isIn(each, reading, scope) || each._type !== (type ?? each._type)) continue
    const link = await redirectTo(String(each._id), scope)
    if (link) return link.href
  }
  return undefined
}

/** The same for the path that it stands for, if it is under a prefix that documents have had. */
async function follow(reading: Reading, address: string, scope: Scope) {
  const {source, routing} = scope
  // Its language has gained or lost its prefix, or is offered no more.
  const moved = routing.languages.isListed && (await whereIs(reading, undefined, scope))
  if (moved) return moved
  const prefixes = patternsFor(reading.path).map((each) => source.ask(holdingsAt(each)))
  const homes = homesOf(reading.path, routing, (await Promise.all(prefixes)).flat())
  const own = homes.length > 0 && (await claimedAt(reading, address, [], scope))
  if (own) return own
  for (const {type, path} of homes) {
    const home = {...reading, path}
    const asked = reading.path === address ? path : address
    const target = (await whereIs(home, type, scope)) ?? (await claimedAt(home, asked, [], scope))
    if (target) return target
  }
  return claimedAt(reading, address, reading.language ? [] : patternsFor(address), scope)
}

/** Where an address leads because a language has gained or lost its prefix. */
async function shiftedFrom(address: string, scope: Scope) {
  const {languages} = scope.routing
  const {prefix, path} = splitPrefix(address)
  if (placeOf(address, languages).path !== address) return undefined
  if (path === SEARCH_PATH || path === FEED_PATH) {
    const wasLanguage = await whereIs({language: prefix, path: '/'}, 'page', scope)
    if (wasLanguage || prefix === languages.offered[0]) return path
  }
  // A translation starts with its original's slug, and so has often been there too.
  const former = addressIn(languages.original, address, languages)
  return former === address ? undefined : livePathOf(await documentAt(former, scope), scope)
}

/** Languages may share a path, so the one that the address names is asked before any other. */
function readingsOf(address: string, languages: Languages): Reading[] {
  if (!languages.isListed) return [{path: address}]
  const own = placeOf(address, languages)
  if (own.path === SEARCH_PATH) return [own]
  const {prefix, path} = splitPrefix(address)
  const isFormerPrefix = own.path === address && tagOf(prefix)
  return [own, ...(isFormerPrefix ? [{language: prefix, path}] : []), {path: address}]
}

/** An old site's picture answers for all its sizes, but for one that has a claim of its own. */
async function uploadAt(original: string, address: string, scope: Scope) {
  const [holding] = await scope.source.ask(holdingsAt(original))
  if (!holding) return undefined
  const own = await claimedAt({path: address}, address, [], scope)
  return own ?? addressOfHolder(holding.document, scope)
}

async function oneHopFrom(address: string, scope: Scope) {
  const {languages} = scope.routing
  const shifted = languages.isListed && (await shiftedFrom(address, scope))
  if (shifted) return shifted
  const original = originalPathOf(address)
  const ofCopy = original !== address && (await uploadAt(original, address, scope))
  if (ofCopy) return ofCopy
  for (const reading of readingsOf(address, languages)) {
    const target = await follow(reading, address, scope)
    if (target) return target
  }
  return undefined
}

/** Where an address that has no page leads in the end, so that a visitor is sent there in one hop. */
export async function findRedirect(from: string, scope: Scope, siteUrl = '') {
  let address = from
  let target: string | undefined
  for (let hops = 0; hops < LONGEST_CHAIN; hops++) {
    const written = await oneHopFrom(address, scope)
    if (!written) return target
    const next = written.startsWith(`${siteUrl}/`)
      ? written.slice(siteUrl.length).replace(/^\/+/, '/')
      : written
    // A header takes ASCII only.
    target = next.replace(/[^!-~]+/g, (text) => encodeURIComponent(text.toWellFormed()))
    if (!next.startsWith('/')) return target
    const [, path = '', rest = ''] = /^([^?#]*)(.*)$/.exec(target) ?? []
    const live = livePathOf(await documentAt(canonicalPath(decodePath(path)), scope), scope)
    if (live) return live + rest
    address = oldAddressOf(next) ?? next
  }
  return undefined
}

/**
 * The old address with a query, such as `/?p=12`, that a request matches. Its path may well be a live
 * page, and the request may carry more parameters, such as a campaign's.
 */
export function matchQueryAddress(outline: Outline, url: URL) {
  const {pathname, searchParams} = url
  const typed = outline
    .rows(queryRedirectsByPath, canonicalPath(decodePath(pathname)))
    .map(({document}) => String(document.from))
    .find((from) =>
      [...new URLSearchParams(from.slice(from.indexOf('?')))].every(([name, value]) =>
        searchParams.has(name, value),
      ),
    )
  return typed ?? namedAddressesOf(url).find((each) => holdingsAt(each)(outline).length > 0)
}

/** A redirect's target with the request's other parameters, such as a campaign's. */
export function carrying(target: string, search: string, matched = '') {
  const [, path = '', own = '', hash = ''] = /^([^?#]*)\??([^#]*)(.*)$/s.exec(target) ?? []
  const taken = new URLSearchParams(`${own}&${matched.replace(/^[^?]*\??/, '')}`)
  const isNew = (pair: string) =>
    [...new URLSearchParams(pair).keys()].some((name) => !taken.has(name))
  const query = [own, ...search.slice(1).split('&').filter(isNew)].filter(Boolean).join('&')
  return path + (query && `?${query}`) + hash
}
