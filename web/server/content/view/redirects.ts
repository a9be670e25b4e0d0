import {stegaClean} from '@sanity/client/stega'
import {
  bookIdOf,
  claimsInOrder,
  holdingsIn,
} from '../../../../schemas/publishing/address-history.ts'
import {fillPattern, oldAddressOf, patternsFor} from '../../../../schemas/publishing/redirects.ts'
import {canonicalPath, decodePath, spellingsOf} from '../../../../schemas/rules/paths.ts'
import {isRecord, listAt, valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {linkOf, linkToSuccessor, livePathOf} from '../resolve/links.ts'
import {GONE, tokenOf, type Scope} from '../resolve/scope.ts'
import {CLAIMS_QUERY, QUERY_REDIRECTS_QUERY} from '../source/queries.ts'

const LONGEST_CHAIN = 10

/** Gives the address of what is live at a path, if anything is. */
type FindLive = (path: string) => Promise<string | undefined>

async function targetOf(redirect: UnknownRecord, address: string, scope: Scope) {
  const retired = tokenOf(valueAt(redirect, 'retired', '_ref'))
  const returned = retired && livePathOf(await scope.source.document(retired), scope)
  if (returned) return returned
  const link = await linkOf(redirect.to, scope, true)
  if (!link || link === GONE || !/^(\/|http)/.test(link.href)) return undefined
  return fillPattern(link.href, tokenOf(redirect.from) ?? '', address)
}

/** A page that lists the address wins, then its latest holder or redirect, then the longest pattern. */
async function oneHopFrom(address: string, scope: Scope) {
  const [spellings, patterns] = [spellingsOf(address), patternsFor(address)]
  const params = {path: address, spellings, patterns, book: bookIdOf(address)}
  const found = await scope.source.query(CLAIMS_QUERY, params)
  const listing = listAt(found, 'listing').map((each) => livePathOf(each, scope))
  if (listing.some(Boolean)) return listing.find(Boolean)

  const redirects = listAt(found, 'redirects').filter(isRecord)
  const from = (wanted: string) => redirects.filter((each) => tokenOf(each.from) === wanted)
  const claims = [
    ...claimsInOrder(holdingsIn(stegaClean(found)), spellings.flatMap(from)),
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

/** Where an address that has no page leads in the end, so that a visitor is sent there in one hop. */
export async function findRedirect(
  from: string,
  findLive: FindLive,
  scope: Scope,
  siteUrl: string,
) {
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
    const live = await findLive(canonicalPath(decodePath(path)))
    if (live) return live + rest
    address = oldAddressOf(next) ?? next
  }
  return undefined
}

/** The old addresses that have a query, such as `/?p=12`. Their paths may well be live pages. */
export async function loadQueryAddresses({source}: Scope) {
  const redirects = await source.documents(QUERY_REDIRECTS_QUERY)
  return Map.groupBy(
    redirects.map(({from}) => String(from)),
    (from) => from.slice(0, from.indexOf('?')),
  )
}

/** The one of them that a request matches. It may carry more parameters, such as a campaign's. */
export function matchQueryAddress(
  addresses: ReadonlyMap<string, string[]>,
  {pathname, searchParams}: URL,
) {
  const candidates = addresses.get(canonicalPath(decodePath(pathname))) ?? []
  return candidates
    .toSorted((a, b) => b.length - a.length)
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
