// What an address in a text stands for: another file of the folder, or a picture beside it.
import {posix} from 'node:path'
import {decodePath} from '../../../../schemas/rules/paths.ts'
import {MARKDOWN} from '../../files/old-source.ts'
import {IS_FILE, type FindFile, IS_MEDIA} from '../media/find-file.ts'
import {hostOf, NO_HOST, type Item, type OldSite} from '../old-site.ts'
import type {Layout} from './layout.ts'

/** Where the generators keep what is served from the root. */
const SERVED = ['', 'static', 'public', 'assets', 'content', 'src', 'src/assets']

/** A text may speak of the site's own settings, which were never served. */
const CONFIG = /^(_?config|hugo|astro\.config)[./]|^\./

const pathIn = (address: string) => decodePath(address.replace(/[?#].*/s, ''))
const folderOf = ({place}: Item) => posix.dirname(place.file ?? '')
const stemOf = (path: string) =>
  posix
    .join('/', path)
    .replace(/(\/_?index)?(\.(md|mdx|markdown|html?))?\/?$/i, '')
    .toLowerCase()

export function itemFinderOf(items: Item[]): OldSite['itemAt'] {
  const byStem = new Map(
    items.flatMap((item) => [item.key, item.place.file ?? ''].map((path) => [stemOf(path), item])),
  )
  const byName = Map.groupBy(items, ({key}) => posix.basename(stemOf(key)))
  return (address, from) => {
    const [, named] = /^item:(.*)/.exec(address) ?? []
    const path = pathIn(named ?? address)
    if (named === undefined && (/^(\w+:|\/\/)/.test(address) || !MARKDOWN.test(path)))
      return undefined
    const namesakes = byName.get(posix.basename(stemOf(path))) ?? []
    return (
      (path.startsWith('/') ? undefined : byStem.get(stemOf(posix.join(folderOf(from), path)))) ??
      byStem.get(stemOf(path)) ??
      namesakes.find(({language}) => language === from.language) ??
      namesakes[0]
    )
  }
}

interface Folders {
  inSite: FindFile
  inAssets: FindFile
}

export function uploadFinderOf(
  {home, root}: Layout,
  {inSite, inAssets}: Folders,
): OldSite['uploadAt'] {
  return (address, from) => {
    const base = new URL(from.permalinks[0] ?? '/', home ?? NO_HOST)
    const aliased = address.replace(/^[~@]\/?(?=\w)/, '/src/')
    const url = URL.parse(aliased, base)
    const isOwn = url && (url.origin === NO_HOST || (home && hostOf(url) === hostOf(home)))
    if (!url || !isOwn || !IS_FILE.test(url.pathname)) return undefined
    const served = decodePath(url.pathname)
    const path = served.startsWith(`${root}/`) ? served.slice(root.length) : served
    const isRelative = !/^(\w+:|\/)/.test(aliased)
    const written = isRelative ? [pathIn(aliased)] : []
    const candidates = [
      ...written.map((each) => posix.join(folderOf(from), each)),
      ...[path, ...written].flatMap((each) =>
        SERVED.map((folder) => posix.join(folder, `./${each}`)),
      ),
    ]
    // The other folder may be any of those on the way to the file.
    const tails = path.split('/').map((_, index, parts) => parts.slice(index).join('/'))
    const inside = candidates.find((each) => !CONFIG.test(each) && inSite(each))
    const file = inside ? inSite(inside) : tails.map(inAssets).find(Boolean)
    if (!file && !IS_MEDIA.test(path)) return undefined
    return {
      key: inside ?? path.slice(1),
      name: inside ?? written[0] ?? path,
      files: file ? [file] : [],
      urls: home ? [url.origin + url.pathname] : [],
      addresses: [url.pathname],
    }
  }
}
