import {existsSync, readFileSync} from 'node:fs'
import {join} from 'node:path'
import {SHARED_PACKAGES} from '../../../schemas/rules/project-layout.ts'

function versionIn(folder: string, name: string): string | undefined {
  const file = join(folder, 'node_modules', name, 'package.json')
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).version : undefined
}

/** npm gives the package in `home` a copy of its own when a project asks for another version. */
export function refuseSecondCopies(project: string, home: string) {
  const clashes = SHARED_PACKAGES.flatMap((name) => {
    const [theirs, ours] = [versionIn(project, name), versionIn(home, name)]
    return theirs && ours && theirs !== ours ? {name, theirs, ours} : []
  })
  if (clashes.length === 0) return
  const found = clashes.map(({name, theirs}) => `${name} ${theirs}`).join(' and ')
  const wanted = clashes.map(({name, ours}) => `${name}@${ours}`).join(' ')
  throw new Error(
    `This project has ${found}, beside Pagewright's own, and two copies cannot work together. Run: npm install --save-exact ${wanted} && npm dedupe`,
  )
}
