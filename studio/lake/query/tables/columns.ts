import type {ExprNode} from 'groq-js'
import {childrenOf, isNativeCall} from '../syntax-tree.ts'

const LOOKS_ELSEWHERE = new Set<ExprNode['type']>(['Everything', 'Deref', 'Parent'])

/** True if the node reads no document but the one in hand. */
export const isLocal = (node: ExprNode): boolean =>
  !LOOKS_ELSEWHERE.has(node.type) && childrenOf(node).every(isLocal)

function isWorthKeeping(node: ExprNode): boolean {
  if (isNativeCall(node)) return false
  // What is searched for is different each time.
  if (node.type === 'OpCall' && node.op === 'match') return false
  if (node.type === 'FuncCall' && ['now', 'identity'].includes(node.name)) return false
  return childrenOf(node).every(isWorthKeeping)
}

/** True if the node's value can change only with the document. */
export const isLasting = (node: ExprNode) => isLocal(node) && isWorthKeeping(node)

/** The expressions whose values a table keeps for each document. */
export class Columns {
  readonly nodes: ExprNode[] = []
  readonly keys: string[] = []

  /** Returns its position, or nothing if it cannot be kept. */
  add(node: ExprNode): number | undefined {
    if (!isLasting(node)) return undefined
    const key = JSON.stringify(node)
    if (!this.keys.includes(key)) {
      this.keys.push(key)
      this.nodes.push(node)
    }
    return this.keys.indexOf(key)
  }
}
