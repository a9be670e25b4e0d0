import {homesOf} from '../../../../schemas/model/routing.ts'
import {claimsInOrder} from '../../../../schemas/publishing/address-history.ts'
import {fillPattern, oldAddressOf, patternsFor} from '../../../../schemas/publishing/redirects.ts'
import {canonicalPath, decodePath, spellingsOf} from '../../../../schemas/rules/paths.ts'
import {valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {ADDRESS_FIELDS, linkOf, linkToSuccessor, livePathOf} from '../resolve/links.ts'
import {documentAt} from '../resolve/paths.ts'
import {GONE, tokenOf, type Scope} from '../resolve/scope.ts'
import {byFormerPath, byPath, queryRedirectsByPath, redirectsByAddress} from '../source/indexes.ts'
import type {Outline} from '../source/outline.ts'
import {holdingsAt} from '../source/questions.ts'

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

/** A page that lists the address wins, then its latest holder or redirect, then the longest pattern. */
async function claimedAt(address: string, patterns: string[], scope: Scope) {
  const spellings = spellingsOf(address)
  const {source} = scope
  const [listers, holdings, redirects] = await Promise.all([
    source.documents({index: byFormerPath, keys: spellings, fields: ADDRESS_FIELDS}),
    source.ask(holdingsAt(address)),
    source.documents({
      index: redirectsByAddress,
      keys: [...spellings, ...patterns],
      fields: REDIRECT_FIELDS,
    }),
  ])
  const listing = listers.map((each) => livePathOf(each, scope))
  if (listing.some(Boolean)) return listing.find(Boolean)

  const from = (wanted: string) => redirects.filter((each) => tokenOf(each.from) === wanted)
  const claims = [
    ...claimsInOrder(holdings, spellings.flatMap(from)),
    ...patterns.flatMap((pattern) => claimsInOrder([], from(pattern))),
  ]
  for (const {redirect, document = ''} of claims) {
    const target = redirect
      ? await targetOf(redirect, address, scope)
      : (await linkToSuccessor(document, scope, true))?.link.href
    if (target) return target
  }
  return undefined
}

/** The same for the path that it stands for, if it is under a prefix that documents have had. */
async function oneHopFrom(address: string, scope: Scope) {
  const patterns = patternsFor(address)
  const prefixes = await Promise.all(patterns.map((each) => scope.source.ask(holdingsAt(each))))
  const homes = homesOf(address, scope.routing, prefixes.flat())
  const own = homes.length > 0 && (await claimedAt(address, [], scope))
  if (own) return own
  for (const {type, path} of homes) {
    const rivals = await scope.source.documents({
      index: byPath,
      keys: [path],
      fields: ADDRESS_FIELDS,
    })
    const live = rivals.map((each) => each._type === type && livePathOf(each, scope)).find(Boolean)
    const target = live || (await claimedAt(path, [], scope))
    if (target) return target
  }
  return claimedAt(address, patterns, scope)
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
export function matchQueryAddress(outline: Outline, {pathname, searchParams}: URL) {
  return outline
    .rows(queryRedirectsByPath, canonicalPath(decodePath(pathname)))
    .map(({document}) => String(document.from))
    .find((from) =>
      [...new URLSearchParams(from.slice(from.indexOf('?')))].every(([name, value]) =>
        searchParams.has(name, value),
      ),
    )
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
