import {spawnSync} from 'node:child_process'
import {existsSync, writeFileSync} from 'node:fs'
import {findPackageJSON} from 'node:module'
import {dirname, join} from 'node:path'
import {BUILD_PACKAGES} from '../../../schemas/rules/build-packages.ts'
import {CONFIG_FILE, SOURCE_FOLDER} from '../../../schemas/rules/project-layout.ts'
import {buildStale, TARGETS} from '../stale.ts'
import {refuseSecondCopies} from './shared-packages.ts'
import {copySource, linkPackages, sourceOf} from './source-copy.ts'

/** The commands that depend on the config. The others work while it has a mistake, as a backup must. */
const NEEDS = new Map<unknown, string[]>([
  ['start', TARGETS],
  ['build', TARGETS],
  ...['dev', 'seed', 'import', 'validate', 'audit'].map((name): [string, string[]] => [
    name,
    ['server'],
  ]),
])

/** A project has to check its types itself, so a build can do without these. */
const FOR_TYPES = /^(@types\/|typescript$|@portabletext\/types$)/

function viteFor(home: string) {
  function manifestOf(name: string) {
    try {
      return findPackageJSON(name, join(home, 'package.json'))
    } catch {
      return undefined
    }
  }
  const missing = BUILD_PACKAGES.filter((name) => !FOR_TYPES.test(name) && !manifestOf(name))
  if (missing.length > 0)
    throw new Error(
      `Building needs this project's devDependencies, and lacks ${missing.slice(0, 3).join(', ')}${missing.length > 3 ? ' and more' : ''}. Run "npm install --include=dev", or "pagewright init", which adds any that package.json does not list.`,
    )
  return join(dirname(manifestOf('vite') ?? ''), 'bin/vite.js')
}

function run(args: string[], cwd: string) {
  const env = {...process.env, NODE_ENV: 'production'}
  if (spawnSync(process.execPath, args, {cwd, env, stdio: ['ignore', 2, 2]}).status !== 0)
    throw new Error('The build stopped.')
}

/**
 * Builds what a command needs of the project in `folder`, if that is stale, and returns the script that
 * runs it. Nothing, if the package's own build will do. `home` is where the package is.
 */
export function prepareProject(folder: string, home: string, args: string[]) {
  const targets = NEEDS.get(args[0])
  if (!targets || args.includes('--help') || args.includes('-h')) return undefined
  const server = join(folder, 'dist/server')
  const cli = join(server, 'cli.js')

  if (existsSync(join(folder, CONFIG_FILE))) {
    process.env.PAGEWRIGHT_PROJECT = folder
    refuseSecondCopies(folder, home)
    const source = sourceOf(home)
    function readyTools() {
      const vite = viteFor(home)
      copySource(source, join(folder, SOURCE_FOLDER))
      return vite
    }
    function build(target: string) {
      run([readyTools(), 'build', '--mode', target], join(folder, SOURCE_FOLDER))
      if (target !== 'server') return
      writeFileSync(
        join(server, 'package.json'),
        '{"name": "pagewright-build", "type": "module"}\n',
      )
      linkPackages(home, server)
      run([cli, 'check'], folder)
    }
    const setup = [CONFIG_FILE, 'package-lock.json']
    buildStale({folder, setup, salt: source.digest, build}, targets)
    if (args[0] === 'dev') readyTools()
  } else if (!targets.every((target) => existsSync(join(folder, 'dist', target, '.digest')))) {
    throw new Error(
      `dist/ holds only part of a build, and there is no ${CONFIG_FILE} to make one from.`,
    )
  }
  linkPackages(home, server)
  return cli
}
