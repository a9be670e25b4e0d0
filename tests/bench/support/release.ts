import {execFileSync} from 'node:child_process'
import {readFileSync, symlinkSync} from 'node:fs'
import {join} from 'node:path'
import {tempFolder} from '../../support/temp-folder.ts'

const ROOT = join(import.meta.dirname, '../../..')

const packagesIn = (lock) => JSON.parse(readFileSync(lock, 'utf8')).packages

function isInstalledHere(lock) {
  const present = packagesIn(join(ROOT, 'node_modules/.package-lock.json'))
  return Object.entries(packagesIn(lock)).every(
    ([path, wanted]) => !path || wanted.optional || present[path]?.version === wanted.version,
  )
}

/** Builds a commit of this repository, and says how `installProduct` is to run it. */
export function buildRelease(commit, cleanUp) {
  const folder = tempFolder()
  cleanUp(() => folder.remove())
  const archive = join(folder.path, 'source.tar')
  execFileSync('git', ['archive', '--output', archive, commit], {cwd: ROOT})
  execFileSync('tar', ['-xf', archive], {cwd: folder.path})
  // Otherwise its launcher installs its own packages.
  if (isInstalledHere(join(folder.path, 'package-lock.json')))
    symlinkSync(join(ROOT, 'node_modules'), join(folder.path, 'node_modules'), 'junction')
  const script = join(folder.path, 'launcher.js')
  execFileSync(process.execPath, [script, '--task', 'build'], {stdio: 'pipe'})
  return {script, env: {}}
}
