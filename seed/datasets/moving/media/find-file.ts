import {join, posix} from 'node:path'
import {filesIn} from '../../files/old-source.ts'

/** Gives the file at a path inside a folder, if there is one. */
export type FindFile = (path: string) => string | undefined

/** Anything with an extension but a web page. */
export const IS_FILE = /\.(?!(?:s?html?|php\d?|aspx?|mdx?)$)[a-z][a-z\d]{1,4}$|\.(7z|3gp)$/i

/** What is a file for certain, as `/sitemap.xml` and `/tag/node.js` are not. */
export const IS_MEDIA =
  /\.(jpe?g|png|gif|webp|avif|svg|bmp|tiff?|pdf|(doc|xls|pp[st])x?|od[tsp]|rtf|csv|zip|rar|7z|gz|mp[34]|m4[av]|mov|avi|wmv|flv|og[gv]|wav|webm|epub|gpx|km[lz])$/i

/** Copying between systems changes how accents are composed, and sometimes the case. */
export function finderOf(folder: string, paths: string[]): FindFile {
  const byName = new Map([
    ...paths.map((path) => [path.normalize().toLowerCase(), path] as const),
    ...paths.map((path) => [path.normalize(), path] as const),
  ])
  return (path) => {
    const name = posix.normalize(path).replace(/^\//, '').normalize()
    const found = byName.get(name) ?? byName.get(name.toLowerCase())
    return found && join(folder, found)
  }
}

export const indexFolder = async (folder: string | undefined) =>
  finderOf(folder ?? '', folder ? await filesIn(folder) : [])
