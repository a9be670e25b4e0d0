import {decodePath, oldAddressOf} from '../../../../schemas/publishing/redirects.ts'
import {canonicalPath} from '../../../../schemas/rules/paths.ts'
import {linkOf, livePathOf} from '../resolve/links.ts'
import {GONE, type Scope} from '../resolve/scope.ts'
import {MOVED_QUERY, QUERY_REDIRECTS_QUERY, REDIRECT_QUERY} from '../source/queries.ts'

const LONGEST_CHAIN = 10

/** Gives the address of what is live at a path, if anything is. */
type FindLive = (path: string) => Promise<string | undefined>

async function oneHopFrom(address: string, scope: Scope) {
  const renamed = await scope.source.documents(MOVED_QUERY, {path: address})
  const moved = renamed.map((each) => livePathOf(each, scope)).find(Boolean)
  if (moved) return moved
  const link = await linkOf(await scope.source.query(REDIRECT_QUERY, {from: address}), scope)
  return link && link !== GONE && /^(\/|http)/.test(link.href) ? link.href : undefined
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
