import {spawnSync} from 'node:child_process'
import {cpSync, mkdirSync, writeFileSync} from 'node:fs'
import {dirname, join, resolve} from 'node:path'
import {expect, onTestFinished, test} from 'vitest'
import {tempFolder} from '../support/temp-folder.ts'

test.each([
  ['schemas/a.ts', '../web/view.ts', false],
  ['schemas/a.ts', 'sanity', false],
  ['schemas/a.ts', 'react', false],
  ['schemas/a.ts', '@sanity/types', true],
  ['web/a.ts', '@sanity/client', false],
  ['web/a.ts', './server/config.ts', false],
  ['web/sections/cards/a.ts', '../../server/config.ts', false],
  ['web/server/a.ts', '@sanity/client', true],
  ['web/server/a.ts', '../../studio/lake/open-lake.ts', false],
  ['studio/a.ts', '../web/view.ts', false],
  ['studio/lake/a.ts', '../../schemas/schema-types.ts', false],
  ['seed/a.ts', '../studio/lake/open-lake.ts', false],
])('the linter lets %s import %s: %s', (file, source, allowed) => {
  const {path, remove} = tempFolder()
  onTestFinished(remove)
  cpSync('.oxlintrc.json', join(path, '.oxlintrc.json'))
  mkdirSync(dirname(join(path, file)), {recursive: true})
  writeFileSync(join(path, file), `export {thing} from '${source}'\n`)
  const {stdout} = spawnSync(process.execPath, [resolve('node_modules/oxlint/bin/oxlint')], {
    cwd: path,
    encoding: 'utf8',
  })
  expect(stdout.includes('no-restricted-imports'), stdout).toBe(!allowed)
})
