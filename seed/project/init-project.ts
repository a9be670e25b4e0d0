import {spawnSync} from 'node:child_process'
import {existsSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs'
import {dirname, join} from 'node:path'
import {BUILD_PACKAGES} from '../../schemas/rules/build-packages.ts'
import {CONFIG_FILE, SHARED_PACKAGES, WORK_FOLDER} from '../../schemas/rules/project-layout.ts'

type Listing = Record<string, string | undefined>
type Manifest = Partial<Record<'scripts' | 'dependencies' | 'devDependencies', Listing>> & {
  overrides?: object
}

const IGNORED = ['node_modules/', 'dist/', `${WORK_FOLDER}/`, 'data/', '.env']

const PACKAGES = [...BUILD_PACKAGES, ...SHARED_PACKAGES].toSorted()

const SCRIPTS = {
  dev: 'pagewright dev',
  build: 'pagewright build',
  start: 'pagewright start',
  typecheck: 'tsc',
  pagewright: 'pagewright',
}

const TSCONFIG = {
  compilerOptions: {
    target: 'es2024',
    lib: ['esnext', 'dom', 'dom.iterable'],
    module: 'esnext',
    moduleResolution: 'bundler',
    jsx: 'react-jsx',
    types: ['node', 'vite/client'],
    strict: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
  },
  exclude: ['node_modules', 'dist', 'data'],
}

const read = (...path: string[]) => readFileSync(join(...path), 'utf8')
const asJson = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`
const versionsIn = (manifest: Manifest) => ({...manifest.devDependencies, ...manifest.dependencies})

function readManifest(folder: string): Manifest {
  try {
    return existsSync(join(folder, 'package.json')) ? JSON.parse(read(folder, 'package.json')) : {}
  } catch (cause) {
    throw new Error(`package.json cannot be read: ${String(cause)}`, {cause})
  }
}

function filesFor(home: string, starter: string) {
  const template = (name: string) => read(home, 'seed/project/template', name)
  return {
    [CONFIG_FILE]: template(CONFIG_FILE).replace(/(?<=starter: ')\w+/, starter),
    'sections/banner.tsx': template('sections/banner.tsx'),
    'README.md': template('README.md'),
    'tsconfig.json': asJson(TSCONFIG),
    '.env.example': read(home, '.env.example'),
    '.gitignore': IGNORED.map((line) => `/${line}\n`).join(''),
  }
}

/** The project's own scripts and versions stay as they are. */
function completed(manifest: Manifest, ours: Manifest): Manifest {
  const versions = versionsIn(ours)
  const wanted = PACKAGES.filter((name) => !manifest.dependencies?.[name]).map((name) => [
    name,
    versions[name],
  ])
  return {
    ...manifest,
    scripts: {...SCRIPTS, ...manifest.scripts},
    devDependencies: {...Object.fromEntries(wanted), ...manifest.devDependencies},
    // Sanity's French does not list this major as a peer yet, and npm reads only a project's overrides.
    overrides: {...ours.overrides, ...manifest.overrides},
  }
}

function installsIn(cwd: string) {
  console.log('Installing what building needs')
  const command = 'npm install --include=dev --include=optional'
  return spawnSync(command, {cwd, shell: true, stdio: 'inherit'}).status === 0
}

export interface InitOptions {
  starter: string
  install: boolean
}

/** Makes a project of `folder`. It overwrites nothing, so it can be run again. `home` is the package. */
export function initProject(folder: string, home: string, {starter, install}: InitOptions) {
  const manifest = readManifest(folder)
  // Pagewright is on no registry, so where it comes from is never guessed.
  const origin = manifest.dependencies?.pagewright ?? manifest.devDependencies?.pagewright
  if (!origin)
    throw new Error(
      'Run this in a folder whose package.json has Pagewright. Install it there first, from its tarball or its git URL.',
    )
  for (const [name, text] of Object.entries(filesFor(home, starter))) {
    const path = join(folder, name)
    console.log(existsSync(path) ? `Kept    ${name}` : `Wrote   ${name}`)
    mkdirSync(dirname(path), {recursive: true})
    if (!existsSync(path)) writeFileSync(path, text, {flag: 'wx'})
  }
  const ours = readManifest(home)
  const next = completed(manifest, ours)
  writeFileSync(join(folder, 'package.json'), asJson({private: true, ...next}))

  const ignored = read(folder, '.gitignore')
    .split(/\r?\n/)
    .map((line) => line.replaceAll('/', '').trim())
  const exposed = IGNORED.filter((line) => !ignored.includes(line.replace('/', '')))
  const notes = [
    ...Object.entries(SCRIPTS).flatMap(([name, script]) =>
      next.scripts?.[name] === script
        ? []
        : `The script "${name}" was kept. Pagewright's would be: ${script}`,
    ),
    ...PACKAGES.flatMap((name) => {
      const [has, wanted] = [versionsIn(next)[name], versionsIn(ours)[name]]
      return has === wanted ? [] : `${name} was kept at ${has}. Pagewright is built with ${wanted}.`
    }),
    exposed.length > 0 &&
      `Add these to .gitignore, since data/ and .env hold secrets: ${exposed.join(' ')}`,
    origin.startsWith('file:..') &&
      'Pagewright was installed from outside this folder. For other machines, put its tarball here and install that.',
  ]
  const failed = install && !installsIn(folder)
  // A version that was kept is the likeliest cause of a failure, so the notes come either way.
  for (const note of notes.filter(Boolean)) console.log(`\n${note}`)
  if (failed)
    throw new Error('The install failed. The files are written: run "npm install" to finish.')
  console.log(`\nNext: ${install ? '' : 'npm install, then '}npm run dev`)
}
