import {readdirSync, readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {expect, onTestFinished, test} from 'vitest'
import {installProduct} from '../support/product.ts'

const INSTALLED = {dependencies: {pagewright: 'file:pagewright.tgz'}}

function folderWith(files) {
  const product = installProduct()
  onTestFinished(() => product.remove())
  for (const [name, text] of Object.entries(files)) writeFileSync(join(product.folder, name), text)
  return {
    init: (...args) => product.run(['init', '--no-install', ...args]),
    read: (name) => readFileSync(join(product.folder, name), 'utf8'),
    list: () => readdirSync(product.folder).toSorted(),
  }
}

test('init writes a small project, and leaves Pagewright where it came from', async () => {
  const {init, read, list} = folderWith({'package.json': JSON.stringify(INSTALLED)})
  expect((await init('--starter', 'blank')).code).toBe(0)
  expect(list().join(' ')).toBe(
    '.env.example .gitignore README.md package.json pagewright.config.ts sections tsconfig.json',
  )
  expect(read('pagewright.config.ts')).toContain("starter: 'blank'")
  expect(read('.gitignore').split('\n')).toEqual(expect.arrayContaining(['/data/', '/.env']))
  const {dependencies, devDependencies, scripts, overrides} = JSON.parse(read('package.json'))
  expect(dependencies).toEqual(INSTALLED.dependencies)
  expect(devDependencies).not.toHaveProperty('pagewright')
  expect(overrides).toEqual({'@sanity/locale-fr-fr': {sanity: '>=5'}})
  expect(Object.values(devDependencies).filter((version) => !/^\^?\d/.test(version))).toEqual([])
  expect(JSON.stringify(scripts) + read('README.md')).not.toContain('npx')
})

test('init overwrites no file, script or version, and says what it kept', async () => {
  const own = {
    ...INSTALLED,
    scripts: {dev: 'mine'},
    devDependencies: {vite: '8.0.0', react: '19.2.0'},
  }
  const files = {'README.md': 'Mine', '.gitignore': 'node_modules', 'pagewright.config.ts': '//'}
  const {init, read} = folderWith({...files, 'package.json': JSON.stringify(own)})
  const {stdout} = await init()
  for (const [name, text] of Object.entries(files)) expect(read(name)).toBe(text)
  expect(JSON.parse(read('package.json'))).toMatchObject(own)
  for (const note of [
    'Kept    README.md',
    '"dev" was kept',
    'vite was kept',
    'react was kept',
    'data/ .env',
  ])
    expect(stdout).toContain(note)
})

test.for([
  [{}, 'Install it there first'],
  [{'package.json': '{'}, 'package.json cannot be read'],
])('init writes nothing in a folder that cannot be a project (%#)', async ([files, cause]) => {
  const {init, list} = folderWith(files)
  expect(await init()).toMatchObject({code: 1, stderr: expect.stringContaining(cause)})
  expect(list()).toEqual(Object.keys(files))
})
