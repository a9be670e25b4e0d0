#!/usr/bin/env node
// Every npm script starts here. It runs before anything is installed and on Node 20, so it is
// plain JavaScript with no dependencies. It writes to stderr only: stdout belongs to the command.
import {spawn, spawnSync} from 'node:child_process'
import * as fs from 'node:fs'
import {constants, homedir} from 'node:os'
import {delimiter, dirname, join} from 'node:path'
import {fileURLToPath, pathToFileURL} from 'node:url'

const NODE_MAJOR = 24
const NODE_FROM_NPM = 'node@24.16.0'
const BUILD_SETUP = ['vite.config.ts', 'tsconfig.json', 'package.json', 'package-lock.json']

const isWindows = process.platform === 'win32'
const self = fileURLToPath(import.meta.url)
const root = dirname(self)
/** An installed package comes built. */
const isCheckout = fs.existsSync(join(root, 'package-lock.json'))
const say = (message) => console.error(`pagewright: ${message}`)
const read = (path) => (fs.existsSync(path) ? fs.readFileSync(path, 'utf8') : undefined)

function fail(message) {
  say(message)
  process.exit(1)
}

function succeeds(command, args, options) {
  return spawnSync(command, args, {cwd: root, stdio: ['ignore', 2, 2], ...options}).status === 0
}

/** Runs npm under this Node, whichever Node npm's own shebang would pick. */
function npm(args, options) {
  const cli = process.env.npm_execpath
  return cli?.endsWith('npm-cli.js')
    ? succeeds(process.execPath, [cli, ...args], options)
    : isWindows
      ? // npm is a batch file there, which only a shell can run, and a shell splits at spaces.
        succeeds(`npm ${args.map((arg) => `"${arg}"`).join(' ')}`, [], {shell: true, ...options})
      : succeeds('npm', args, options)
}

/** npm hands its flags down to scripts, so these undo the likes of `npm install --global`. */
const into = (folder) => [
  `--prefix=${folder}`,
  '--global=false',
  '--dry-run=false',
  '--no-audit',
  '--no-fund',
]

function obtainNode() {
  const home = process.env.XDG_CACHE_HOME || join(homedir(), '.cache')
  const cache = join(home, 'pagewright', `node-${NODE_MAJOR}`)
  const find = () =>
    ['conda/bin/node', 'conda/node.exe', 'npm/node_modules/node/bin/node']
      .map((path) => join(cache, path))
      .find((path) => succeeds(path, ['--version'], {stdio: 'ignore'}))
  const cached = find()
  if (cached) return cached

  say(`Node ${process.versions.node} is too old. Getting Node ${NODE_MAJOR}, once, into ${cache}`)
  fs.rmSync(cache, {recursive: true, force: true})
  const prefix = join(cache, 'conda')
  const create = ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge']
  const managers = ['micromamba', 'mamba', 'conda']
  if (!managers.some((manager) => succeeds(manager, [...create, `nodejs=${NODE_MAJOR}`]))) {
    const cwd = join(cache, 'npm')
    fs.mkdirSync(cwd, {recursive: true})
    fs.writeFileSync(join(cwd, 'package.json'), JSON.stringify({allowScripts: {node: true}}))
    npm(['install', NODE_FROM_NPM, ...into(cwd)], {cwd})
  }
  return find() ?? fail(`Could not get Node ${NODE_MAJOR}. Install it from https://nodejs.org.`)
}

function relaunchUnder(node) {
  const env = {...process.env, PATH: dirname(node) + delimiter + process.env.PATH}
  const child = spawn(node, [self, ...process.argv.slice(2)], {stdio: 'inherit', env})
  // On Windows the console tells the child of Ctrl+C itself, and `kill` would end it unwarned.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => isWindows || child.kill(signal))
  child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]))
}

function install() {
  // An install made under an older Node lacks optional packages, so only our own counts.
  const stamp = join(root, 'node_modules/.pagewright')
  const packagesOf = (path) => JSON.parse(read(join(root, path)) ?? '{"packages":{}}').packages
  const present = packagesOf('node_modules/.package-lock.json')
  const complete = Object.entries(packagesOf('package-lock.json')).every(
    ([path, wanted]) => !path || wanted.optional || present[path]?.version === wanted.version,
  )
  if (complete && fs.existsSync(stamp)) return
  say('Installing packages')
  // Topping up another Node's install is far quicker than starting again.
  const command = complete ? ['install', '--no-save'] : ['ci']
  if (!npm([...command, '--include=dev', '--include=optional', ...into(root)]))
    fail('The install failed.')
  fs.writeFileSync(stamp, '')
}

function tool(name, args, options) {
  const folder = join(root, 'node_modules', name === 'tsc' ? 'typescript' : name)
  const {bin} = JSON.parse(read(join(folder, 'package.json')))
  const script = join(folder, bin[name] ?? bin)
  if (!succeeds(process.execPath, [script, ...args], {stdio: 'inherit', ...options})) {
    fail(`${name} failed.`)
  }
}

async function build(targets) {
  const {buildStale} = await import('./web/build/stale.ts')
  const env = {...process.env, NODE_ENV: 'production'}
  const vite = (target) => tool('vite', ['build', '--mode', target], {stdio: ['ignore', 2, 2], env})
  buildStale({folder: root, setup: BUILD_SETUP, build: vite}, targets)
}

const built = (name) => pathToFileURL(join(root, 'dist/server', name)).href

/** The script of a project's own build, in a folder that has a config or was deployed without it. */
async function projectScript(args) {
  const folder = process.cwd()
  const isProject =
    fs.existsSync(join(folder, 'pagewright.config.ts')) ||
    read(join(folder, 'dist/server/package.json'))?.includes('"pagewright-build"')
  if (folder === root || !isProject) return undefined
  const {prepareProject} = await import(built('prepare-project.js'))
  try {
    const script = prepareProject(folder, root, args)
    return script && pathToFileURL(script).href
  } catch (error) {
    return fail(error.message)
  }
}

async function runCommand(args) {
  if (!fs.existsSync(join(root, 'dist/server/cli.js')))
    fail('This copy was never built. Install it without --ignore-scripts, or from `npm pack`.')
  process.env.PAGEWRIGHT_HOME = root
  const script = (await projectScript(args)) ?? built('cli.js')
  process.env.NODE_ENV = args[0] === 'dev' || args.includes('--dev') ? 'development' : 'production'
  process.argv.splice(2, Infinity, ...args)
  await import(script)
}

/** npm runs `prepare` to pack or to install from git, but also after an install in the checkout. */
function isOwnInstall() {
  const {
    npm_command: command,
    npm_config_local_prefix: project,
    npm_lifecycle_event: script,
  } = process.env
  if (script !== 'prepare' || ['pack', 'publish'].includes(command)) return false
  return Boolean(project) && fs.realpathSync(project) === root
}

async function measure(folder, names) {
  await build()
  const args = ['tests/bench/support/run.ts', folder, ...names]
  if (!succeeds(process.execPath, args, {stdio: 'inherit'})) process.exit(1)
}

const tasks = {
  build: () => build(),
  async package() {
    await build()
    fs.rmSync(join(root, 'dist/types'), {recursive: true, force: true})
    tool('tsc', ['--project', 'tsconfig.types.json'], {stdio: ['ignore', 2, 2]})
  },
  async dev(args) {
    await build(['server'])
    await runCommand(['dev', ...args])
  },
  format: (args) => tool('oxfmt', args),
  typecheck: (args) => tool('tsc', args),
  lint(args) {
    tool('oxlint', ['--type-aware', '--deny-warnings', ...args])
    tool('oxfmt', ['--check'])
  },
  async thumbnails() {
    await build()
    const script = 'tests/thumbnails/make-thumbnails.ts'
    if (!succeeds(process.execPath, [script])) fail('The thumbnails could not be made.')
  },
  conformance([folder = '', ...args]) {
    if (!fs.existsSync(folder)) fail('Name the folder of test data: npm run conformance -- FOLDER')
    const env = {...process.env, NODE_ENV: 'test', CONFORMANCE_DATA: fs.realpathSync(folder)}
    tool('vitest', ['run', '--config', 'tests/conformance/vitest.config.ts', ...args], {env})
  },
  bench: (names) => measure('tests/bench', names),
  stress: (names) => measure('tests/stress', names),
  async test(args) {
    await build()
    tool('vitest', ['run', ...args], {env: {...process.env, NODE_ENV: 'test'}})
  },
  pages: (args) => tasks.test(['--mode', 'sweep', ...args]),
  installs(args) {
    tool('vitest', ['run', '--config', 'tests/installs/vitest.config.ts', ...args])
  },
}

if (isOwnInstall()) {
  process.exit(0)
} else if (Number.parseInt(process.versions.node) < NODE_MAJOR) {
  relaunchUnder(obtainNode())
} else if (isCheckout && process.argv[2] === '--task') {
  const [name, ...args] = process.argv.slice(3)
  if (!Object.hasOwn(tasks, name)) fail(`--task takes one of ${Object.keys(tasks).join(', ')}.`)
  install()
  await tasks[name](args)
} else {
  if (isCheckout) {
    install()
    await build()
  }
  await runCommand(process.argv.slice(2))
}
