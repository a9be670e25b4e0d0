import {decodePath} from './paths.ts'
import {telHref} from './phones.ts'

const SCHEMES = new Set(['http:', 'https:', 'mailto:', 'tel:'])

/** The address as it may stand in an `href`, or nothing if it is unusable or could run script. */
export function safeHref(address: string, country?: string): string | undefined {
  const href = address.trim()
  if (/^#\S+$/.test(href)) return href
  // Browsers read `//host` and `/\host` as another site, and skip tabs and line breaks first.
  if (/^\/(?![/\\])\S*$/.test(href)) return href
  const url = URL.parse(href)
  if (!url || !SCHEMES.has(url.protocol)) return undefined
  if (url.protocol === 'tel:')
    return /\d/.test(href) ? telHref(decodePath(href.slice('tel:'.length)), country) : undefined
  return url.pathname ? url.href : undefined
}
