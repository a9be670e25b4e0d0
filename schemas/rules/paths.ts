import {stringAt} from './records.ts'

export const PAGE_KINDS = [
  {value: 'general', title: 'General'},
  {value: 'service', title: 'Service'},
  {value: 'industry', title: 'Industry'},
  {value: 'legal', title: 'Legal'},
] as const

export type PageKind = (typeof PAGE_KINDS)[number]['value']

export const isPageKind = (kind: unknown): kind is PageKind =>
  PAGE_KINDS.some(({value}) => value === kind)

const KIND_PREFIXES: Record<PageKind, string> = {
  general: '',
  service: '/services',
  industry: '/industries',
  legal: '',
}

/** Documents with a bare slug, and the path that their addresses start with. */
export const SLUG_PREFIXES = {post: '/blog', caseStudy: '/portfolio'} as const

export const hasAddress = (type: string) => type === 'page' || Object.hasOwn(SLUG_PREFIXES, type)

const SERVER_ROUTES = ['studio', 'lake', 'functions', 'healthz', 'my', 'preview']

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

export const suggestPath = (title: string, kind: unknown) =>
  `${isPageKind(kind) ? KIND_PREFIXES[kind] : ''}/${slugify(title)}`

/** What an editor typed as a path, in the only characters that one may have. */
export const tidyPath = (path: string) => canonicalPath(path.split('/').map(slugify).join('/'))

export const tidySlug = (slug: string) =>
  slugify(slug.split('/').findLast((part) => part.trim()) ?? '')

/** What an editor must mend before a page can take this path, if anything. */
export function pathProblem(path: string): string | undefined {
  const tidy = tidyPath(path)
  if (path !== tidy) {
    return `Start with a slash and use lower-case letters, digits and hyphens, like this: ${tidy}`
  }
  const [, first = '', second] = path.split('/')
  if (SERVER_ROUTES.includes(first)) return `/${first} is used by the site itself. Choose another.`
  if (path === '/index') return 'The home page answers to /index. Choose another.'
  if (second && Object.values(SLUG_PREFIXES).some((prefix) => prefix === `/${first}`)) {
    return `Addresses under /${first}/ are kept for posts and case studies. Choose another.`
  }
  return undefined
}

export function slugProblem(slug: string): string | undefined {
  if (slug === slugify(slug)) return undefined
  const tidy = tidySlug(slug) || 'my-title'
  return `Use only lower-case letters, digits and hyphens, like this: ${tidy}`
}

/** Where a stored document is served, if anywhere. */
export function pathOf(document: unknown): string | undefined {
  const type = stringAt(document, '_type')
  const slug = stringAt(document, 'slug', 'current')
  if (!slug) return undefined
  if (type === 'page') {
    return isPageKind(stringAt(document, 'kind')) && !pathProblem(slug) ? slug : undefined
  }
  if (type !== 'post' && type !== 'caseStudy') return undefined
  // An imported slug may have stray slashes, spaces, capitals or percent-encoding, or repeat its prefix.
  const prefix = SLUG_PREFIXES[type]
  const [, ...parts] = canonicalPath(decodePath(slug.toWellFormed().replace(/\p{Cf}{4,}/gu, '')))
    .replace(new RegExp(`^${prefix}(?=/)`), '')
    .split('/')
  const bare = parts
    .filter((part) => !/^\.*$/.test(part.trim()))
    .map((part) => encodeURIComponent(part.trim()))
  return bare.length > 0 ? [prefix, ...bare].join('/') : undefined
}
