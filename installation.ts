// Where this Pagewright is, and the project's config. That is slow to load, so it waits until it is wanted.
import {existsSync} from 'node:fs'
import {join} from 'node:path'
import {CONFIG_FILE} from './schemas/rules/project-layout.ts'

// This file is built into dist/server/, of the package or of a project. The launcher says where each is.
export const distDir = join(import.meta.dirname, '..')
export const {PAGEWRIGHT_HOME: home = join(distDir, '..'), PAGEWRIGHT_PROJECT: project} =
  process.env
export const isCheckout = existsSync(join(home, 'package-lock.json'))

export const loadConfig = async () => (await import('#config')).default

export async function loadModel() {
  const {createModel} = await import('./schemas/model/model.ts')
  return createModel(await loadConfig())
}

export const loadSeedSetup = async () => ({
  model: await loadModel(),
  usual: (await loadConfig()).starter,
  startersDir: join(home, 'seed/starters'),
})

export const NO_PROJECT = `There is no ${CONFIG_FILE} here. "pagewright init" writes one. "pagewright start" needs none.`
