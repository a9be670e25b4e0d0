import {parseSync, Visitor} from 'vite'

interface Span {
  start: number
  end: number
}

/** The calls to functions of these names in a file, in their order. */
export function callsIn(id: string, code: string, names: string[]) {
  const calls: (Span & {name: string; isNested: boolean})[] = []
  const functions: Span[] = []
  const noteFunction = (node: Span) => void functions.push(node)
  new Visitor({
    ArrowFunctionExpression: noteFunction,
    FunctionDeclaration: noteFunction,
    FunctionExpression: noteFunction,
    CallExpression({callee, start, end}) {
      if (callee.type !== 'Identifier' || !names.includes(callee.name)) return
      calls.push({
        name: callee.name,
        start,
        end,
        isNested: functions.some((each) => each.end >= end),
      })
    },
  }).visit(parseSync(id, code).program)
  return calls
}

/** A package's file counts only if it is a plugin's. */
export const isForeign = (id: string, code: string) =>
  id.includes('node_modules') && !/from ?['"]pagewright['"/]/.test(code)
