import {createHash} from 'node:crypto'
import * as fs from 'node:fs'
import {dirname, join, relative} from 'node:path'

const SOURCE = [
  '{api,cli,installation,no-config,start,store-thread,vite.config}.ts',
  '{package,tsconfig}.json',
  '{schemas,seed,web}/**/*.{ts,tsx,css}',
  'studio/**/*.{ts,tsx,css,webp}',
]

/** The files that a project is built from, and a digest of them. */
export function sourceOf(home: string) {
  const files = fs.globSync(SOURCE, {cwd: home}).toSorted()
  const hash = createHash('sha1')
  for (const file of files) hash.update(fs.readFileSync(join(home, file)))
  return {home, files, digest: hash.digest('hex')}
}

/** Code in `folder` then finds the packages that npm has put inside ours, where versions clashed. */
export function linkPackages(home: string, folder: string) {
  const [packages, link] = [join(home, 'node_modules'), join(folder, 'node_modules')]
  if (fs.existsSync(link) || !fs.existsSync(packages)) return
  fs.rmSync(link, {force: true})
  fs.symlinkSync(relative(folder, packages), link, 'junction')
}

export function copySource({home, files, digest}: ReturnType<typeof sourceOf>, folder: string) {
  const stamp = join(folder, `.${digest}`)
  if (!fs.existsSync(stamp)) {
    fs.rmSync(folder, {recursive: true, force: true})
    for (const file of files) {
      fs.mkdirSync(dirname(join(folder, file)), {recursive: true})
      fs.copyFileSync(join(home, file), join(folder, file))
    }
    fs.writeFileSync(stamp, '')
  }
  linkPackages(home, folder)
}
