import type {ExprNode} from 'groq-js'
import {arrayOf} from '../syntax-tree.ts'

export type Step = (node: ExprNode) => ExprNode

/** Makes a step of a loop, of what it runs over, and of its work on each item. */
export function withLoopSteps(node: ExprNode, step: Step): ExprNode {
  if (node.type === 'Filter' || node.type === 'Map' || node.type === 'FlatMap')
    return step({...node, base: step(node.base), expr: step(node.expr)})
  if (node.type !== 'PipeFuncCall') return node
  if (node.name === 'order') {
    const args = node.args.map((key) =>
      key.type === 'Asc' || key.type === 'Desc' ? {...key, base: step(key.base)} : step(key),
    )
    return step({...node, base: step(node.base), args})
  }
  // `score()` reads the form of its arguments, so it is given one item at a time, then sorts them all.
  const expr = {...node, base: arrayOf([{type: 'This'}])}
  const scored = withLoopSteps({type: 'FlatMap', base: node.base, expr}, step)
  return step({...node, base: scored, args: []})
}
