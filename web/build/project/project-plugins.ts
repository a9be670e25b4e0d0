import {relative} from 'node:path'
import {normalizePath, parseSync, type Plugin} from 'vite'
import {callsIn} from '../calls.ts'

const SOURCE = /\.m?[jt]sx?$/
const FOR_BROWSERS = ['defineConfig', 'defineSection', 'defineCollection', 'defineCard', 'island']

const nameIn = (project: string, id: string) => normalizePath(relative(project, id))

/** Notes on each section, collection and set of hooks the file that it is from, for error messages. */
export const noteFiles = (project: string): Plugin => ({
  name: 'note-files',
  applyToEnvironment: ({config}) => config.consumer === 'server',
  transform: {
    filter: {id: SOURCE, code: /from ?['"]pagewright(\/server)?['"]/},
    handler(code, id) {
      const calls = callsIn(id, code, ['defineSection', 'defineCollection', 'defineServer'])
      const file = JSON.stringify(nameIn(project, id))
      const outer = calls.filter(
        (call) => !calls.some(({start, end}) => start < call.start && end > call.end),
      )
      const noted = outer.reduceRight(
        (text, {start, end}) =>
          `${text.slice(0, start)}Object.assign(${text.slice(start, end)}, {file: ${file}})${text.slice(end)}`,
        code,
      )
      return {code: noted, map: null}
    },
  },
})

const HOMES = {'pagewright/server': 'on the server', 'pagewright/studio': 'in the Studio'}

function standInFor(names: string[], file: string, home: string) {
  const message = JSON.stringify(`What ${file} exports exists only ${home}.`)
  const exported = names.map((name) => `absent as ${JSON.stringify(name)}`)
  return `const absent = () => { throw new Error(${message}) }\nexport {${exported.join(', ')}}`
}

/**
 * One config reaches the server, the site and the Studio. A file that imports `pagewright/server` or
 * `pagewright/studio` belongs to one of them, and the others get a stand-in with none of its text.
 */
export function keepApart(project: string, hasStudio: boolean): Plugin {
  const leftOut = new Set<string>()
  return {
    name: 'keep-apart',
    enforce: 'pre',
    api: {leftOut},
    transform: {
      filter: {id: /\.m?[jt]sx?(\?.*)?$/, code: /['"]pagewright\/(server|studio)['"]/},
      handler(code, id) {
        const [path = id] = id.split('?')
        const {staticImports, staticExports} = parseSync(path, code).module
        const imported = staticImports
          .filter(({entries}) => entries.length === 0 || entries.some(({isType}) => !isType))
          .map(({moduleRequest}) => moduleRequest.value)
        const [side, home] = Object.entries(HOMES).find(([name]) => imported.includes(name)) ?? []
        if (!side || !home) return undefined
        const file = nameIn(project, path)
        const [shared] = callsIn(path, code, FOR_BROWSERS)
        if (shared)
          this.error(
            `${file} imports ${side}, so it exists only ${home}, but it also calls ${shared.name}(), which is needed everywhere. Put them in two files.`,
          )
        const isServer = this.environment.config.consumer === 'server'
        if (side === 'pagewright/server' ? isServer : !isServer && hasStudio) return undefined
        leftOut.add(path)
        const names = staticExports
          .flatMap(({entries}) => entries)
          .flatMap(({isType, exportName: {kind, name}}) =>
            isType ? [] : (name ?? (kind === 'Default' ? 'default' : [])),
          )
        return {code: standInFor(names, file, home), map: {mappings: ''}}
      },
    },
  }
}

/** Such a style sheet would also restyle the Studio, and be missing while developing. */
export const refuseBareStyles = (project: string, source: string): Plugin => ({
  name: 'refuse-bare-styles',
  enforce: 'pre',
  applyToEnvironment: ({config}) => config.consumer === 'server',
  resolveId: {
    filter: {id: /\.css$/},
    handler(id, importer) {
      if (
        !importer ||
        !SOURCE.test(importer) ||
        importer.includes('node_modules') ||
        importer.startsWith(source)
      )
        return
      this.error(
        `${nameIn(project, importer)} imports ${id}. Import '${id}?inline' in pagewright.config.ts, and list it under \`css\`.`,
      )
    },
  },
})
