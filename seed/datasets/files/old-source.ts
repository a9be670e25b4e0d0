import {open, readdir} from 'node:fs/promises'
import {join, relative, sep} from 'node:path'

/** Another system's site, which has to be turned into documents. */
export type OldSource =
  | {format: 'wordpress'; files: string[]}
  | {format: 'markdown'; folder: string; paths: string[]}

export const MARKDOWN = /\.(md|mdx|markdown|mdown|mkd|mkdn)$/i

const OPENING_BYTES = 65_536

/** The ASCII in a file's first part, which reads the same in every encoding. */
export async function openingOf(path: string) {
  const file = await open(path)
  const {buffer} = await file.read(Buffer.alloc(OPENING_BYTES), 0).finally(() => file.close())
  return buffer.toString('latin1').replace(/[^ -~\n]/g, '')
}

/** PHP may have printed warnings before it. */
export const isXml = async (path: string) =>
  /^(?!\s*[[{])[^]*?<(\?xml|rss)[\s>]/.test(await openingOf(path))

/** The files in a folder and below it, by their paths from there, with slashes. No link is followed. */
export async function filesIn(folder: string, below = ''): Promise<string[]> {
  const entries = await readdir(join(folder, below), {withFileTypes: true})
  const found = await Promise.all(
    entries
      .filter(({name}) => !name.startsWith('.') && !/^(node_modules|__MACOSX)$/.test(name))
      .map(async (entry) => {
        const path = relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/')
        if (entry.isDirectory()) return filesIn(folder, path)
        // A link could lead out of the folder, to a file that would then be published.
        return entry.isFile() ? [path] : []
      }),
  )
  return found.flat().toSorted()
}

export async function oldSiteIn(folder: string): Promise<OldSource | undefined> {
  const paths = await filesIn(folder)
  const files: string[] = []
  for (const path of paths.filter((each) => /^([^/]+\/)?[^/]+\.xml$/i.test(each))) {
    const file = join(folder, path)
    if ((await openingOf(file)).includes('//wordpress.org/export/')) files.push(file)
  }
  const texts = paths.filter((path) => MARKDOWN.test(path) || /(^|\/)_posts\//.test(path))
  // A site that once came from WordPress may still hold that export.
  if (texts.some((path) => !/(^|\/)readme\.\w+$/i.test(path)))
    return {format: 'markdown', folder, paths}
  return files.length > 0 ? {format: 'wordpress', files} : undefined
}
