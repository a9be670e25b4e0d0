import {relative} from 'node:path'
import {normalizePath, type Plugin} from 'vite'
import {callsIn, isForeign} from './calls.ts'

/** Tells each `island(…)` and `defineCard(…)` where it was written, and makes its file an entry. */
export function islandsPlugin({makesEntries = true} = {}): Plugin {
  return {
    name: 'islands',
    transform: {
      filter: {id: /\.m?[jt]sx?$/, code: /\b(island|defineCard)\(/},
      handler(code, id) {
        const calls = isForeign(id, code) ? [] : callsIn(id, code, ['island', 'defineCard'])
        if (calls.length === 0) return undefined
        const nested = calls.find(({isNested}) => isNested)
        if (nested)
          throw new Error(
            `${id} calls ${nested.name}() inside a function. Call it at the top level.`,
          )
        const {root, command, consumer} = this.environment.config
        if (makesEntries && command === 'build' && consumer === 'client')
          this.emitFile({type: 'chunk', id, preserveSignature: 'allow-extension'})
        const file = normalizePath(relative(root, id))
        // From the last call back, and on the same lines, so that no position moves.
        const marked = calls.reduceRight((text, {start, end}, index) => {
          const name = `Island$${index}`
          const source = JSON.stringify(`${file}#${name}`)
          const call = `(${name} = Object.assign(${text.slice(start, end)}, {source: ${source}}))`
          return `${text.slice(0, start)}${call}${text.slice(end)}\nexport var ${name}\n`
        }, code)
        return {code: marked, map: null}
      },
    },
  }
}
