import {canonicalPath, decodePath} from '../rules/paths.ts'

const DEEPEST_PATTERN = 12
const ANY_ORIGIN = 'http://site.invalid'

/** An old address as it is stored and looked up: its path in the one form, then any query, sorted. */
export function oldAddressOf(text: string): string | undefined {
  const typed = text.trim()
  if (!/^(https?:\/\/|[/?])/i.test(typed)) return undefined
  const url = URL.parse(typed.replace(/^\/+/, '/'), ANY_ORIGIN)
  if (!url) return undefined
  url.searchParams.sort()
  return canonicalPath(decodePath(url.pathname)) + url.search
}

/** Why an old address that looks like a pattern would never match, if it would not. */
export function patternProblem(from: string) {
  if (/\/:[a-z]/i.test(from)) return 'For all the addresses under a path, end it with /*.'
  const isPattern = /^[^*?]*\/\*$/.test(from)
  return from.includes('*') && !isPattern
    ? 'A * can only end a path, as in /category/*.'
    : undefined
}

/** The patterns that match a path, the longest first. `/a/*` matches `/a` too. */
export function patternsFor(path: string) {
  const parts = path.includes('?') || path === '/' ? [] : path.split('/', DEEPEST_PATTERN + 1)
  return parts.map((_, index) => `${parts.slice(0, index + 1).join('/')}/*`).toReversed()
}

/** A target that ends in `*` gets what its pattern matched. */
export const fillPattern = (href: string, from: string, path: string) =>
  from.endsWith('/*') ? href.replace(/\*$/, () => path.slice(from.length - 1)) : href

/** True if following `targets` from this address ever comes round again. */
export function loops(from: string, targets: ReadonlyMap<string, string>): boolean {
  const seen = new Set<string>()
  for (let at: string | undefined = from; at; at = targets.get(at)) {
    if (seen.has(at)) return true
    seen.add(at)
  }
  return false
}

/** Every published redirect, with the typed path that it leads to if it has one. */
export const REDIRECTS_QUERY = `*[_type == "redirect" && _id in path("*")] {_id, from, "href": to.href}`

export interface StoredRedirect {
  _id: string
  from: string | null
  href: string | null
}

/** Only a typed path can lead to another redirect. A link to a page ends at that page. */
export const targetsOf = (redirects: Omit<StoredRedirect, '_id'>[]) =>
  new Map(
    redirects.flatMap(({from, href}) =>
      from && href?.startsWith('/') ? [[from, oldAddressOf(href) ?? href] as const] : [],
    ),
  )
