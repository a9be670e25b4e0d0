// An import puts an old site's addresses into the address history, where they cost no document each.
// Such a path may be a pattern or have a query. Its holder may be a category, an asset, a list or a feed.
import {addressIn} from '../languages/languages.ts'
import {listPageOf, prefixOf, type Routing} from '../model/routing.ts'
import {FEED_PATH, withParams} from '../rules/addresses.ts'
import {canonicalPath, decodePath} from '../rules/paths.ts'

/** The parameters by which WordPress names what to show, the most telling first. */
const NAMING = ['p', 'page_id', 'attachment_id', 'cat', 'feed', 'lang']

/** How the history would hold an address with such a parameter, whatever others it has. */
export function namedAddressesOf({pathname, searchParams}: URL) {
  return NAMING.filter((name) => searchParams.has(name)).map((name) => {
    const path = canonicalPath(decodePath(pathname)).replace(/\/index\.php$/, '') || '/'
    return withParams(path, {[name]: searchParams.get(name) || '-'})
  })
}

/** `/a-300x200.jpg` and `/a-scaled.jpg` are copies that WordPress made of `/a.jpg`. */
export const originalPathOf = (path: string) =>
  path.replace(/(-(scaled|rotated))?(-\d+x\d+(@2x)?|\.thumbnail)?(?=\.\w+$)/, '')

/** What the blog's address calls a category. */
export const categoryValueOf = (title: string) => title.toLowerCase().replace(/\s+/g, '-')

/** Where a language's posts are listed: all of them, or those in the category with this title. */
export function postsAddressOf(language: string, routing: Routing, category?: string) {
  const page = listPageOf('post', routing, language)
  const path = page?.path ?? prefixOf('post', routing, language)
  const address = addressIn(page?.language ?? language, path, routing.languages)
  return withParams(address, {category: category && categoryValueOf(category)})
}

export const listHolderOf = (kind: 'posts' | 'feed', language: string) => `${kind}:${language}`

/** Where a holder that is a list or a feed is now. */
export function listAddressOf(holder: string, routing: Routing) {
  const [, kind, named] = /^(posts|feed):(.+)$/.exec(holder) ?? []
  if (!kind) return undefined
  const {offered} = routing.languages
  const language = offered.find((each) => each === named) ?? offered[0]
  return kind === 'feed'
    ? addressIn(language, FEED_PATH, routing.languages)
    : postsAddressOf(language, routing)
}
