import {decodePath} from '../../../../schemas/rules/paths.ts'
import {originalPathOf} from '../../../../schemas/publishing/old-addresses.ts'
import {IS_FILE, type FindFile, IS_MEDIA} from '../media/find-file.ts'
import {hostOf, NO_HOST, type Upload} from '../old-site.ts'
import {metaOf, type Entry, isPublic} from './entry.ts'
import {aliasesOf, rootOf} from './old-addresses.ts'
import {titleOf} from './titles.ts'

const UPLOADS = /^.*?\/(?:wp-content\/(?:uploads|blogs\.dir\/\d+\/files)|uploads|files)\//

/** A file's path inside the uploads folder, which stays the same when a site changes its domain. */
const nameOf = ({pathname}: URL) => decodePath(pathname).replace(UPLOADS, '').replace(/^\//, '')

/** Jetpack serves a site's pictures from under its own host. */
function direct(url: URL) {
  const inner = /^i\d\.wp\.com$/.test(url.host) && URL.parse(`https:/${url.pathname}`)
  return inner || url
}

interface Site {
  home: URL | undefined
  hosts: Set<string>
  findFile: FindFile
  entries: Map<string, Entry>
}

/** Tells which file an address stands for: `a-300x200.jpg` is a copy of the attachment `a.jpg`. */
export function createUploads(attachments: Entry[], {home, hosts, findFile, entries}: Site) {
  /** A CDN is usually at a name under the site's own. */
  const isOwn = (url: URL) =>
    hosts.has(hostOf(url)) ||
    url.origin === NO_HOST ||
    Boolean(home && UPLOADS.test(url.pathname) && url.host.endsWith(`.${hostOf(home)}`))

  /** An older domain may be gone, so the present one is asked first. */
  function urlsOf(url: URL) {
    const origins = [
      home && url.pathname.includes('/wp-content/') ? home.origin : url.origin,
      url.origin,
    ]
    return origins
      .filter((each) => isOwn(url) && each !== NO_HOST)
      .map((each) => each + url.pathname)
  }

  function uploadOf(copies: URL[], more: string[] = []): Upload {
    const paths = copies.flatMap((url) => {
      const name = nameOf(url)
      // The folder may be the uploads, or one above them.
      const path = decodePath(url.pathname)
      const inContent = path.replace(/^.*?\/wp-content\//, '')
      return [name, `uploads/${name}`, `wp-content/uploads/${name}`, path, inContent]
    })
    return {
      key: copies.map(nameOf)[0] ?? '',
      name: decodePath(copies[0]?.pathname ?? ''),
      files: [...new Set(paths.flatMap((path) => findFile(path) ?? []))],
      urls: [...new Set(copies.flatMap(urlsOf))],
      addresses: [...new Set(copies.map(({pathname}) => pathname)), ...more],
    }
  }
  const originalOf = (url: URL) => new URL(url.origin + originalPathOf(url.pathname))

  const library = attachments.flatMap((entry) => {
    const url = URL.parse(entry.url || entry.guid, home)
    if (!url || !/^https?:$/.test(url.protocol)) return []
    // WordPress keeps a large photo beside the smaller one that it shows.
    const copies = /-(scaled|rotated)\.\w+$/.test(url.pathname) ? [url, originalOf(url)] : [url]
    const alt = titleOf(metaOf(entry, '_wp_attachment_image_alt')[0] ?? '') || undefined
    // Anyone can count through ids, so WordPress answers none for what hangs on a hidden post.
    const parent = entries.get(entry.parent)
    const isHidden = entry.status === 'private' || (parent && !isPublic(parent))
    const aliases = isHidden ? [] : aliasesOf(entry, rootOf(home))
    return {copies, upload: {...uploadOf(copies, aliases), alt}}
  })
  const pairs = library.flatMap((each) => each.copies.map((url) => [nameOf(url), each] as const))
  const byName = new Map([
    ...pairs.map(([name, each]) => [name.toLowerCase(), each] as const),
    ...pairs,
  ])
  const named = (name: string) => byName.get(name) ?? byName.get(name.toLowerCase())

  function uploadAt(address: string, base: string) {
    const written = URL.parse(address, URL.parse(base) ?? home ?? NO_HOST)
    if (!written || !/^https?:$/.test(written.protocol) || !IS_FILE.test(written.pathname))
      return undefined
    const url = direct(written)
    if (!isOwn(url) && !UPLOADS.test(url.pathname)) return undefined
    const known = named(nameOf(url)) ?? named(nameOf(originalOf(url)))
    if (known) return {...uploadOf([...known.copies, url]), alt: known.upload.alt}
    const upload = uploadOf([originalOf(url), url])
    const isWanted = isOwn(url) && (UPLOADS.test(url.pathname) || IS_MEDIA.test(url.pathname))
    return isWanted || upload.files.length > 0 ? upload : undefined
  }

  return {uploads: library.map(({upload}) => upload), uploadAt}
}
