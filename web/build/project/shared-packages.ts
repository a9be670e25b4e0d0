import {join} from 'node:path'
import {SHARED_PACKAGES} from '../../../schemas/rules/project-layout.ts'
import {manifestIn} from './manifest.ts'

const versionIn = (folder: string, name: string) =>
  manifestIn(join(folder, 'node_modules', name)).version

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
