import {existsSync, readFileSync} from 'node:fs'
import {join} from 'node:path'

type Manifest = Partial<Record<'dependencies' | 'devDependencies' | 'peerDependencies', object>> & {
  version?: string
}

export const manifestIn = (folder: string): Manifest => {
  const file = join(folder, 'package.json')
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}
}
