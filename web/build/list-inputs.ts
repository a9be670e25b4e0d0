import {existsSync, globSync} from 'node:fs'
import {writeFile} from 'node:fs/promises'
import {dirname, join, relative} from 'node:path'
import type {Plugin} from 'vite'
import {WORK_FOLDER} from '../../schemas/rules/project-layout.ts'

const NOT_SOURCE = ['node_modules', 'dist', 'data']

/** Writes down which files under `folder` went into a build, so that `buildStale` knows when it is stale. */
export const listInputs = (folder: string): Plugin => ({
  name: 'list-inputs',
  apply: 'build',
  async writeBundle({dir = '.'}) {
    const {configFileDependencies, plugins} = this.environment.config
    const builtApart = plugins.flatMap<string>(({api}) => api?.inputs ?? [])
    const leftOut = plugins.flatMap<string>(({api}) => [...(api?.leftOut ?? [])])
    const files = [...this.getModuleIds(), ...builtApart, ...configFileDependencies]
      .map((id) => id.replace(/\?.*/, ''))
      .filter((id) => !id.includes('node_modules') && !leftOut.includes(id) && existsSync(id))
      .map((id) => relative(folder, id))
      .filter((path) => !path.startsWith(WORK_FOLDER))
    // Style sheets import their neighbours and pictures come by a glob, so their whole folder counts.
    const folders = new Set(files.filter((path) => !/\.(tsx?|json)$/.test(path)).map(dirname))
    const neighbours = [...folders].flatMap((each) =>
      globSync('**/*.{css,woff2}', {cwd: join(folder, each), exclude: NOT_SOURCE}).map((name) =>
        join(each, name),
      ),
    )
    // The top one also holds the data and the build.
    folders.delete('.')
    const inputs = new Set([...files, ...folders, ...neighbours])
    await writeFile(join(dir, '.inputs.json'), JSON.stringify([...inputs].toSorted()))
  },
})
