import {readdir} from 'node:fs/promises'
import {join, posix, relative, sep} from 'node:path'

/** Gives the file at a path inside a folder, if there is one. */
export type FindFile = (path: string) => string | undefined

/** The files in a folder and below it, by their paths from there, with slashes. */
export async function filesIn(folder: string, below = ''): Promise<string[]> {
  const entries = await readdir(join(folder, below), {withFileTypes: true})
  const found = await Promise.all(
    entries
      .filter(({name}) => !name.startsWith('.') && name !== 'node_modules')
      .map(async (entry) => {
        const path = relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/')
        return entry.isDirectory() ? filesIn(folder, path) : [path]
      }),
  )
  return found.flat().toSorted()
}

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
