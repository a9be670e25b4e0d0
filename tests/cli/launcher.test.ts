import {spawnSync} from 'node:child_process'
import {chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {expect, onTestFinished, test} from 'vitest'
import {tempFolder} from '../support/temp-folder.ts'

const AS_NODE_20 = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.20.2"})`

/** Runs the launcher on what claims to be Node 20, on a machine that has only the given programs. */
function oldMachine(programs, also = '') {
  const {path: parent, remove} = tempFolder()
  onTestFinished(remove)
  const path = join(parent, 'Ada Lovelace')
  mkdirSync(join(path, 'bin'), {recursive: true})
  for (const [name, script] of Object.entries(programs)) {
    writeFileSync(join(path, 'bin', name), `#!/bin/sh\n${String(script)}\n`)
    chmodSync(join(path, 'bin', name), 0o755)
  }
  return (...args) =>
    spawnSync(process.execPath, ['--import', AS_NODE_20 + also, 'launcher.js', ...args], {
      env: {PATH: join(path, 'bin'), XDG_CACHE_HOME: path, comspec: '/bin/sh'},
      encoding: 'utf8',
    })
}

const provideNode = (folder) =>
  `/bin/mkdir -p ${folder} && /bin/ln -s "${process.execPath}" ${folder}/node`

test.each([
  ['micromamba', provideNode('"$5/bin"')],
  ['npm', provideNode('node_modules/node/bin')],
])('on an old Node it gets a new one through %s, once', (program, script) => {
  const launch = oldMachine({[program]: script})
  const first = launch('--help')
  expect([first.status, first.stdout.slice(0, 17)]).toEqual([0, 'Usage: pagewright'])
  expect(first.stderr).toContain('Node 20.20.2 is too old')
  const second = launch('no-such-command')
  expect([second.status, second.stderr.includes('too old')]).toEqual([1, false])
})

test('says what to install when it cannot get one', () => {
  const {status, stderr} = oldMachine({})('--help')
  expect([status, stderr.includes('Could not get Node 24. Install it')]).toEqual([1, true])
})

test.each([
  ['web/ui/primitives/block.tsx', ['site', 'server']],
  ['web/ui/theme/tokens.css', ['site']],
  ['web/server/base/config.ts', ['server']],
  ['studio/lake/limits.ts', ['server']],
  ['studio/app/structure/structure.ts', ['studio']],
  ['studio/app/thumbnails', ['studio']],
  ['schemas/sections/hero.ts', ['studio', 'server']],
  ['seed/starters/agency/pictures/growth-0.webp', []],
])('a change to %s makes stale only %j', (file, targets) => {
  const reads = (target) => JSON.parse(readFileSync(`dist/${target}/.inputs.json`, 'utf8'))
  expect(existsSync(file)).toBe(true)
  expect(['site', 'studio', 'server'].filter((each) => reads(each).includes(file))).toEqual(targets)
})

test('on Windows, where npm runs in a shell, a path with a space stays whole', () => {
  const npm = `case "$3" in --prefix=*Lovelace*) ${provideNode('node_modules/node/bin')};; esac`
  const launch = oldMachine({npm}, ';Object.defineProperty(process,"platform",{value:"win32"})')
  expect(launch('--help').stderr).not.toContain('Could not get Node')
})
