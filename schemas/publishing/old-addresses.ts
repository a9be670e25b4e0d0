// An import puts an old site's addresses into the address history, where they cost no document each.
// Its holders may be categories and assets too, and its paths may be patterns or have a query.
import {canonicalPath, decodePath} from '../rules/paths.ts'

/** The parameters by which WordPress names what to show, the most telling first. */
const NAMING = ['p', 'page_id', 'attachment_id', 'cat', 'lang']

/** How the history would hold an address with such a parameter, whatever others it has. */
export function namedAddressesOf({pathname, searchParams}: URL) {
  return NAMING.filter((name) => searchParams.has(name)).map((name) => {
    const path = canonicalPath(decodePath(pathname)).replace(/\/index\.php$/, '') || '/'
    return `${path}?${new URLSearchParams({[name]: searchParams.get(name) ?? ''}).toString()}`
  })
}

/** `/a-300x200.jpg` and `/a-scaled.jpg` are copies that WordPress made of `/a.jpg`. */
export const originalPathOf = (path: string) =>
  path.replace(/(-(scaled|rotated))?(-\d+x\d+(@2x)?|\.thumbnail)?(?=\.\w+$)/, '')

export const isAssetId = (id: string) => /^(image|file)-[\da-f]{40}-/.test(id)

/** What the blog's address calls a category. */
export const categoryValueOf = (title: string) => title.toLowerCase().replace(/\s+/g, '-')
