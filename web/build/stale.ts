// The launcher runs this before anything is built, so it imports only Node's own modules.
import {createHash} from 'node:crypto'
import {existsSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'

/** The server comes first: it is the quickest, and finds the mistakes in a project's config. */
export const TARGETS = ['server', 'site', 'studio']

export interface Buildable {
  /** Holds `dist/`, and is what the inputs' paths start from. */
  folder: string
  /** The files that every target depends on. */
  setup: string[]
  /** Stands for whatever else they depend on. */
  salt?: string
  build: (target: string) => void
}

const read = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined)

/** Of the files that a target's last build read, which `listInputs` wrote down. */
function digestOf({folder, setup, salt = ''}: Buildable, target: string, builtFrom = Infinity) {
  const inputs: string[] = JSON.parse(read(join(folder, 'dist', target, '.inputs.json')) ?? '[]')
  const hash = createHash('sha1').update(salt)
  for (const path of [...setup, ...inputs]) {
    const full = join(folder, path)
    const found = statSync(full, {throwIfNoEntry: false})
    const content = found?.isDirectory() ? readdirSync(full).join() : found && readFileSync(full)
    // The build may have read a file before it was saved again.
    const isUnsure = found && found.mtimeMs > builtFrom && found.mtimeMs <= Date.now()
    hash.update(path).update(isUnsure ? 'changed' : (content ?? 'gone'))
  }
  return hash.digest('hex')
}

export function buildStale(buildable: Buildable, targets = TARGETS) {
  for (const target of targets) {
    const stamp = join(buildable.folder, 'dist', target, '.digest')
    if (read(stamp) === digestOf(buildable, target)) continue
    console.error(`pagewright: Building the ${target}`)
    const startedAt = Date.now()
    buildable.build(target)
    writeFileSync(stamp, digestOf(buildable, target, startedAt))
  }
}
