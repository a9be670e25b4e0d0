import {listHolderOf, namedAddressesOf} from '../../../../schemas/publishing/old-addresses.ts'
import {patternsFor} from '../../../../schemas/publishing/redirects.ts'
import {canonicalPath, decodePath} from '../../../../schemas/rules/paths.ts'
import type {Filed} from '../documents/names.ts'
import {hostOf, NO_HOST, type Item, type OldSite, type Upload} from '../old-site.ts'
import type {Arrival} from './arrivals.ts'

/** What was at an address of the old site. */
export type Target =
  | {type: 'item'; arrival: Arrival}
  | {type: 'category'; category: Filed}
  | {type: 'list'; holder: string}
  | {type: 'upload'; upload: Upload}

export type Directory = ReturnType<typeof createDirectory>

/** As the address history holds it. One with a query that names nothing cannot be held. */
function heldFormOf(address: string) {
  const url = URL.parse(address.replace(/^\/+/, '/'), NO_HOST)
  if (!url) return undefined
  return url.search ? namedAddressesOf(url)[0] : canonicalPath(decodePath(url.pathname))
}

/** Authors leave it out, which makes another site look like a file of their own. */
const withScheme = (href: string) =>
  href
    .replace(/^(?=[\w.+-]+@[a-z][\w.-]*\.[a-z]{2,}$)/i, 'mailto:')
    .replace(
      /^(?=www\.|([\w-]+\.)+(com|org|net|info|eu|fr|be|ch|ca|de|es|it|uk|io)(\/|$))/i,
      'https://',
    )

const lastPartOf = (path: string) => /([^/]+?)(\.html?)?(\/\*)?$/.exec(path)?.[1] ?? ''

interface Contents {
  arrivals: Arrival[]
  categories: Filed[]
  languageFor: (code?: string) => string
}

/** Every address of the old site, with what it showed. Of two claims to one, the first stands. */
export function createDirectory(site: OldSite, {arrivals, categories, languageFor}: Contents) {
  const targets = new Map<string, Target>()
  const byItem = new Map<Item, Target>()
  function add(addresses: string[], target: Target) {
    for (const held of addresses.map(heldFormOf)) {
      if (held && !targets.has(held)) targets.set(held, target)
    }
  }

  const items = arrivals
    .toSorted((a, b) => +a.item.isDraft - +b.item.isDraft)
    .map((arrival) => ({type: 'item', arrival}) as const)
  for (const each of items) byItem.set(each.arrival.item, each)
  for (const each of items) add(each.arrival.item.permalinks.slice(0, 1), each)
  for (const each of items) add(each.arrival.item.permalinks, each)
  for (const upload of site.uploads) add(upload.addresses, {type: 'upload', upload})
  for (const each of items) add(each.arrival.item.aliases, each)
  for (const category of categories) add(category.addresses, {type: 'category', category})
  for (const {language, archives, feeds} of site.lists) {
    add(feeds, {type: 'list', holder: listHolderOf('feed', languageFor(language))})
    add(archives, {type: 'list', holder: listHolderOf('posts', languageFor(language))})
  }

  const byName = Map.groupBy(
    [...targets].filter(([address, {type}]) =>
      type === 'item' ? !/[?*]/.test(address) : type === 'category' && !address.includes('?'),
    ),
    ([address]) => lastPartOf(address),
  )

  /** An old link may be from before the site changed its permalinks. WordPress goes by the slug too. */
  function guess(path: string) {
    const [only, second] = new Set(byName.get(lastPartOf(path))?.map(([, target]) => target))
    if (only && !second) add([path], only)
    return second ? undefined : only
  }

  /** An address in an item's text, in full. */
  function urlOf(href: string, {permalinks: [main = './']}: Item) {
    const base = URL.parse(main, site.home ?? NO_HOST) ?? NO_HOST
    return URL.parse(withScheme(href), base)
  }

  const isOwn = (url: URL) => url.origin === NO_HOST || site.hosts.has(hostOf(url))

  function targetOf(href: string, from: Item): Target | undefined {
    const [item, url] = [site.itemAt?.(href, from), urlOf(href, from)]
    if (item || !url) return item && byItem.get(item)
    const path = canonicalPath(decodePath(url.pathname).replace(/\/index\.html?$/, ''))
    const named = namedAddressesOf(url)
    const isById = named.some((each) => !each.includes('?lang='))
    const at = (addresses: string[]) =>
      isOwn(url) ? addresses.map((each) => targets.get(each)).find(Boolean) : undefined
    const exact = at(isById ? named : [...named, path, canonicalPath(decodePath(url.pathname))])
    if (exact || (isById && isOwn(url))) return exact
    const upload = site.uploadAt(withScheme(href), from)
    if (upload) return {type: 'upload', upload}
    return at(patternsFor(path)) ?? (isOwn(url) ? guess(path) : undefined)
  }

  return {targets, add, urlOf, isOwn, targetOf}
}
