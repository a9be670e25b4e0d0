// The addresses that WordPress answers, many of which an export does not spell out.
import {decodePath} from '../../../../schemas/rules/paths.ts'
import {hostOf, NO_HOST, type Item} from '../old-site.ts'
import {metaOf, type Entry} from './entry.ts'
import type {Records, Term} from './read-records.ts'

/** A blog may live in a folder, such as /journal. */
export const rootOf = (home: URL | undefined) => home?.pathname.replace(/\/+$/, '') ?? ''

const pathOf = (address: string) => {
  const url = URL.parse(address, NO_HOST)
  return address && url && /^https?:$/.test(url.protocol) ? [url.pathname + url.search] : []
}

/** An item's `guid` is its first address, and so names the domains that the site has left. */
export function hostsOf({channel, entries}: Records) {
  const addresses = [
    channel.get('link'),
    channel.get('wp:base_blog_url'),
    ...entries
      .filter(({type}) => /^(post|page|attachment)$/.test(type))
      .flatMap(({link, url, guid}) => [
        link,
        url,
        /[?&](p|page_id)=|\/wp-content\//.test(guid) ? guid : '',
      ]),
  ]
  const urls = addresses.flatMap((address) => URL.parse(address ?? '') ?? [])
  return new Set(urls.map(hostOf).filter(Boolean))
}

const isById = (address: string) => /[?&](p|page_id|attachment_id)=/.test(address)

/** Its address, and those that it had under each earlier slug and date. */
export function permalinksOf(entry: Entry) {
  const [link] = pathOf(entry.link)
  if (!link || isById(link)) return []
  const parts = decodePath(link).split('/')
  const at = parts.findLastIndex((part) => part.includes(decodePath(entry.slug)))
  const renamed = metaOf(entry, '_wp_old_slug').map((slug) =>
    parts
      .map((part, index) =>
        index === at ? part.replace(decodePath(entry.slug), () => slug) : part,
      )
      .join('/'),
  )
  const paths = [link, ...(entry.slug && at >= 0 ? renamed : [])]
  const redated = metaOf(entry, '_wp_old_date').flatMap((day) =>
    paths.map((path) =>
      path.replace(/\/\d{4}(\/\d\d){0,2}(?=\/)/, ({length}) =>
        `/${day.replaceAll('-', '/')}`.slice(0, length),
      ),
    ),
  )
  return [...paths, ...redated]
}

export function aliasesOf(entry: Entry, root: string) {
  const {id, type, guid, link} = entry
  const names = {page: ['p', 'page_id'], attachment: ['p', 'attachment_id']}[type] ?? ['p']
  const byId = id ? names.map((name) => `${root}/?${name}=${id}`) : []
  if (type === 'attachment') return [...byId, ...pathOf(link).filter((path) => !isById(path))]
  // Its feed, its later pages, its AMP copy. With no slug the address may be a list's, such as /2019.
  const [main = '?'] = permalinksOf(entry)
  const isOwn =
    type === 'post' && !/\?|\/\d{4}(\/\d\d){0,2}\/*$/.test(main) && main.length > root.length + 1
  const below = isOwn ? [`${main.replace(/\/$/, '')}/*`] : []
  // An id in a `guid` may be that of another installation.
  const first = pathOf(guid).filter((path) => !path.includes('?') && path.length > root.length + 1)
  return [...byId, ...below, ...(guid.startsWith('http') ? first : [])]
}

/** The category and those above it. Old exports name a parent by its title. */
export function lineOf(term: Term, categories: Records['categories']) {
  const line = new Set([term])
  for (const {parent} of line) {
    const above =
      parent && (categories.get(parent) ?? categories.values().find(({name}) => name === parent))
    if (above) line.add(above)
  }
  return [...line]
}

export function categoryAddressesOf(term: Term, {categories}: Records, roots: string[]) {
  const nested = lineOf(term, categories)
    .map(({slug}) => slug)
    .toReversed()
    .join('/')
  const paths = [...new Set([nested, term.slug])].map((path) => `/category/${path}/*`)
  return [
    ...roots.flatMap((root) => paths.map((path) => root + path)),
    ...(term.id ? [`${roots[0]}/?cat=${term.id}`] : []),
  ]
}

/** What all posts' addresses start with, such as /index.php or /news. Those of the lists do too. */
export function frontOf(items: Item[]) {
  const fronts = items.flatMap(({type, permalinks: [main]}) =>
    type === 'post' && main ? main.replace(/(\/\d{4}\/.*|\/[^/]+\/?)$/, '') : [],
  )
  return new Set(fronts).size === 1 ? fronts[0] : undefined
}

export function archivesOf({entries}: Records, root: string) {
  const years = new Set(
    entries.flatMap(({type, localDate = ''}) => {
      const [year, month, day] = localDate.split(/[-T]/)
      return type === 'post' && day
        ? [`/${year}`, `/${year}/${month}`, `/${year}/${month}/${day}`]
        : []
    }),
  )
  const paths = ['/', '/index.php', '/category/*', '/tag/*', '/author/*', '/page/*', ...years]
  return paths.map((path) => root + path)
}

export const feedsOf = (root: string) =>
  ['/feed/*', '/?feed=rss2', '/?feed=rss', '/?feed=atom', '/wp-rss2.php'].map((path) => root + path)
