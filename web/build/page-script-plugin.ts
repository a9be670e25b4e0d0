import {resolve} from 'node:path'
import {build, type Plugin} from 'vite'
import {PAGE_SCRIPT} from './entries.ts'

/** Bundles the page's own script apart from the rest: to stand inline, it may share no chunk. */
export function pageScriptPlugin(): Plugin {
  const inputs: string[] = []
  return {
    name: 'page-script',
    api: {inputs},
    async buildStart() {
      const entry = resolve(this.environment.config.root, PAGE_SCRIPT.entry)
      const built = await build({
        configFile: false,
        logLevel: 'warn',
        build: {write: false, lib: {entry, formats: ['iife'], name: 'page'}},
      })
      const [chunk] = [built].flat().flatMap((result) => ('output' in result ? result.output : []))
      if (chunk?.type !== 'chunk') throw new Error(`${PAGE_SCRIPT.entry} gave no script.`)
      this.emitFile({type: 'asset', fileName: PAGE_SCRIPT.file, source: chunk.code})
      inputs.push(...chunk.moduleIds)
    },
  }
}
