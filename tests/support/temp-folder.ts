import {mkdtempSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'

export function tempFolder() {
  const path = mkdtempSync(join(tmpdir(), 'pagewright-'))
  return {path, remove: () => rmSync(path, {recursive: true, force: true})}
}
