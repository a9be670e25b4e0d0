import {decodePath} from '../../../../schemas/rules/paths.ts'
import {originalPathOf} from '../../../../schemas/publishing/old-addresses.ts'
import type {FindFile} from '../media/find-file.ts'
import {hostOf, type Upload} from '../old-site.ts'
import {metaOf, type Entry} from './entry.ts'
import {aliasesOf, rootOf} from './old-addresses.ts'
import {titleOf} from './titles.ts'

const UPLOADS = /^.*?\/(?:wp-content\/(?:uploads|blogs\.dir\/\d+\/files)|uploads|files)\//
const IS_FILE = /\.(?!(?:html?|php\d?|aspx?)$)[a-z][a-z\d]{1,4}$|\.(7z|3gp)$/i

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
}

/** Tells which file an address stands for: `a-300x200.jpg` is a copy of the attachment `a.jpg`. */
export function createUploads(attachments: Entry[], {home, hosts, findFile}: Site) {
  function uploadOf(copies: URL[], more: string[] = []): Upload {
    const paths = copies.flatMap((url) => {
      const name = nameOf(url)
      // The folder may be the uploads, or one above them.
      return [name, `uploads/${name}`, `wp-content/uploads/${name}`, decodePath(url.pathname)]
    })
    return {
      name: decodePath(copies.at(-1)?.pathname ?? ''),
      files: [...new Set(paths.flatMap((path) => findFile(path) ?? []))],
      urls: [...new Set(copies.map(({origin, pathname}) => origin + pathname))],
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
    return {copies, upload: {...uploadOf(copies, aliasesOf(entry, rootOf(home))), alt}}
  })
  const pairs = library.flatMap((each) => each.copies.map((url) => [nameOf(url), each] as const))
  const byName = new Map([
    ...pairs.map(([name, each]) => [name.toLowerCase(), each] as const),
    ...pairs,
  ])
  const named = (name: string) => byName.get(name) ?? byName.get(name.toLowerCase())

  function uploadAt(address: string, base: string) {
    const written = URL.parse(address, URL.parse(base) ?? home ?? 'http://old.invalid')
    if (!written || !/^https?:$/.test(written.protocol) || !IS_FILE.test(written.pathname))
      return undefined
    const url = direct(written)
    const isOwn = hosts.has(hostOf(url)) || url.host === 'old.invalid'
    if (!isOwn && !UPLOADS.test(url.pathname)) return undefined
    const known = named(nameOf(url)) ?? named(nameOf(originalOf(url)))
    if (known) return {...uploadOf([...known.copies, ...(isOwn ? [url] : [])]), alt: known.upload.alt}
    // An older domain may be gone, so the present one is asked first.
    const here = home && isOwn && UPLOADS.test(url.pathname) ? [new URL(home.origin + url.pathname)] : []
    const upload = uploadOf([...here, url].flatMap((each) => [originalOf(each), each]))
    return isOwn || upload.files.length > 0 ? upload : undefined
  }

  return {uploads: library.map(({upload}) => upload), uploadAt}
}
