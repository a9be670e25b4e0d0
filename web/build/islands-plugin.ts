import {relative} from 'node:path'
import {normalizePath, parseSync, Visitor, type Plugin} from 'vite'

function callsIn(id: string, code: string) {
  const calls: {start: number; end: number}[] = []
  const functions: typeof calls = []
  const noteFunction = (node: (typeof calls)[number]) => void functions.push(node)
  new Visitor({
    ArrowFunctionExpression: noteFunction,
    FunctionDeclaration: noteFunction,
    FunctionExpression: noteFunction,
    CallExpression({callee, start, end}) {
      if (callee.type !== 'Identifier' || callee.name !== 'island') return
      if (functions.some((each) => each.end >= end))
        throw new Error(`${id} calls island() inside a function. Call it at the top level.`)
      calls.push({start, end})
    },
  }).visit(parseSync(id, code).program)
  return calls
}

/** Tells each `island(…)` where it was written, and makes its file an entry of the browser's build. */
export function islandsPlugin(): Plugin {
  return {
    name: 'islands',
    transform: {
      filter: {id: {include: /\.[jt]sx?$/, exclude: /node_modules/}, code: /\bisland\(/},
      handler(code, id) {
        const calls = callsIn(id, code)
        if (calls.length === 0) return undefined
        const {root, command, consumer} = this.environment.config
        if (command === 'build' && consumer === 'client')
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
