import {spawnSync} from 'node:child_process'
import {cpSync, mkdirSync, symlinkSync, writeFileSync} from 'node:fs'
import {dirname, join, resolve} from 'node:path'
import {beforeAll, expect, test} from 'vitest'
import {tempFolder} from '../support/temp-folder.ts'

const IMPORTS = [
  ['schemas', '../web/ui/view.ts', false],
  ['schemas', 'sanity', false],
  ['schemas', 'react', false],
  ['schemas', '@sanity/types', true],
  ['seed/datasets', '../../studio/lake/open-lake.ts', false],
  ['seed/datasets', '../starters/agency/sample-site.ts', true],
  ['seed/starters/agency', '../../datasets/tally.ts', false],
  ['studio/app', '../../web/ui/view.ts', false],
  ['studio/app', '../lake/limits.ts', false],
  ['studio/app/inbox', '../../../schemas/inbox/ids.ts', true],
  ['studio/lake', '../../schemas/model/model.ts', false],
  ['studio/lake/http', '../../app/main.tsx', false],
  ['web', './server/base/config.ts', false],
  ['web', '@sanity/client', false],
  ['web/ui', '@sanity/client', false],
  ['web/ui', '../sections/registry.tsx', false],
  ['web/ui', '../../schemas/sections/registry.ts', true],
  ['web/browser', 'sanity', false],
  ['web/browser', '../server/base/config.ts', false],
  ['web/sections/cards', '../../server/base/config.ts', false],
  ['web/server/app', '@sanity/client', true],
  ['web/server/app', '../../../studio/lake/open-lake.ts', false],
  ['web/server/app', '../../../cli.ts', false],
  ['web/server/app', '../pages/page-routes.ts', true],
  ['web/server/pages', '../files/pdf.ts', false],
  ['web/server/pages', '../../../web/server/files/pdf.ts', false],
  ['web/server/stores/hosted', '../../inbox/records/inbox.ts', false],
  ['web/server/render', '../pages/page-routes.ts', false],
  ['web/server/render', '../../ui/app.tsx', true],
  ['web/server/base', '../content/source/source.ts', false],
  ['web/server/content/source', '../resolve/scope.ts', false],
  ['web/server/content/resolve', '../view/head.ts', false],
  ['web/server/content/resolve', '../../render/policy.ts', false],
  ['web/server/content/view', '../../../ui/view.ts', true],
  ['web/server/inbox/mail', '../outbox/worker.ts', false],
  ['web/server/inbox/mail', '../records/channel.ts', true],
].map(([folder, source, allowed], index) => ({folder, source, allowed, name: `case-${index}`}))

const FORMS = {
  value: (source) => `export {thing} from '${source}'`,
  type: (source) => `import type {Thing} from '${source}'\nexport type Other = Thing`,
  lazy: (source) => `export const load = () => import('${source}')`,
}

let findings

beforeAll(() => {
  const {path, remove} = tempFolder()
  function write(file, code) {
    mkdirSync(dirname(join(path, file)), {recursive: true})
    writeFileSync(join(path, file), `${code}\n`)
  }
  for (const file of ['oxlint.config.ts', 'package.json']) cpSync(file, join(path, file))
  symlinkSync(resolve('node_modules'), join(path, 'node_modules'), 'junction')
  write('.gitignore', 'node_modules')
  for (const {folder, source, name} of IMPORTS) {
    for (const [form, code] of Object.entries(FORMS))
      write(`${folder}/${name}-${form}.ts`, code(source))
  }
  write('schemas/hen.ts', "import type {Egg} from './egg.ts'\nexport type Hen = {lays: Egg}")
  write('schemas/egg.ts', "import type {Hen} from './hen.ts'\nexport type Egg = {from: Hen}")
  const args = [resolve('node_modules/oxlint/bin/oxlint'), '--format', 'unix']
  findings = spawnSync(process.execPath, args, {cwd: path, encoding: 'utf8'}).stdout.split('\n')
  return remove
})

const breaks = (file, rule) =>
  findings.some((line) => line.startsWith(`${file}:`) && line.includes(rule))

test.for(IMPORTS)('the linter lets $folder import $source: $allowed', ({folder, name, allowed}) => {
  const refused = Object.keys(FORMS).filter((form) =>
    breaks(`${folder}/${name}-${form}.ts`, 'no-restricted-imports'),
  )
  expect(refused).toEqual(allowed ? [] : Object.keys(FORMS))
})

test('the linter refuses a circle, even of types', () => {
  expect(breaks('schemas/hen.ts', 'no-cycle')).toBe(true)
})
