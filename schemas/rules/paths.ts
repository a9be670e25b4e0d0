import {stringAt} from './records.ts'

export const SERVER_ROUTES = ['studio', 'lake', 'functions', 'healthz', 'my', 'preview']

export const slugify = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '')

/** A path as it is read, however often it was percent-encoded and however its accents are composed. */
export function decodePath(path: string): string {
  try {
    const decoded = decodeURIComponent(path)
    return decoded === path ? path.normalize() : decodePath(decoded)
  } catch {
    return path.normalize()
  }
}

/** The ways in which an import or the API may have stored a decoded path. */
export function spellingsOf(path: string) {
  const encoded = encodeURI(path.toWellFormed())
  return [...new Set([path, encoded, encoded.toLowerCase(), path.normalize('NFD')])]
}

/** The one form of a path: lower case, a leading slash, and no doubled or trailing slash. */
export const canonicalPath = (path: string) =>
  `/${path.trim().toLowerCase().split('/').filter(Boolean).join('/')}`

/** One part of an address: lower-case words of any script, joined by hyphens. */
export const addressPart = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/['’\p{Variation_Selector}]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{Nd}]+/gu, '-')
    .replace(/^-|-$/g, '')

/** What an editor typed as a path, in the only characters that one may have. */
export const tidyPath = (path: string) => canonicalPath(path.split('/').map(addressPart).join('/'))

export const tidySlug = (slug: string) =>
  addressPart(slug.split('/').findLast((part) => part.trim()) ?? '')

const TIDY = /^(\/[a-z0-9]+(-[a-z0-9]+)*)+$/

/** What an editor must mend before a page can take this path, if anything. */
export function pathProblem(path: string): string | undefined {
  // Every link on a page comes by here, and nearly all are tidy.
  const tidy = TIDY.test(path) ? path : tidyPath(path)
  if (path !== tidy) {
    return `Start with a slash and use lower-case letters, digits and hyphens, like this: ${tidy}`
  }
  const [, first = ''] = path.split('/')
  if (SERVER_ROUTES.includes(first)) return `/${first} is used by the site itself. Choose another.`
  if (path === '/index') return 'The home page answers to /index. Choose another.'
  return undefined
}

export const isHome = (document: unknown) =>
  stringAt(document, '_type') === 'page' && stringAt(document, 'slug', 'current') === '/'

export function slugProblem(slug: string): string | undefined {
  if (slug === addressPart(slug)) return undefined
  const tidy = tidySlug(slug) || 'my-title'
  return `Use only lower-case letters, digits and hyphens, like this: ${tidy}`
}
