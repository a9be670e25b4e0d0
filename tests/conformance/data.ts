import {existsSync} from 'node:fs'
import {join} from 'node:path'

/** A path in the folder that was given to `npm run conformance`. */
export function dataAt(name) {
  const path = join(process.env.CONFORMANCE_DATA ?? '', name)
  if (!existsSync(path)) throw new Error(`${path} is missing. See docs/datasets.md.`)
  return path
}
