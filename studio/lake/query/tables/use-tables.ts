import {evaluateSync, type ExprNode} from 'groq-js'
import type {LakeDocument} from '../../documents/document.ts'
import type {QueryContext} from '../query-context.ts'
import type {Step} from '../slices/loop-steps.ts'
import {mapChildren, nativeCall} from '../syntax-tree.ts'
import type {View} from '../view.ts'
import {planScan, type Scan} from './plan-scan.ts'
import {countLeading, type Row} from './row.ts'

/** A scan, and its table's rows once they are up to date. */
export interface TableUse {
  scan: Scan
  rows: readonly Row[]
}

const MOST_TABLES_IN_A_QUERY = 8

/** How many of its base's items a node can need. */
function neededBy(node: ExprNode): number {
  if (node.type === 'AccessElement' && node.index >= 0) return node.index + 1
  return node.type === 'Slice' && node.left >= 0 && node.right >= 0 ? node.right + 1 : Infinity
}

/** Replaces each selection that a table can answer. `bind` prepares what is left to groq-js. */
export function useTables(
  query: ExprNode,
  view: View,
  context: QueryContext,
  {bind, step = (node) => node}: {bind: (node: ExprNode) => ExprNode; step?: Step},
) {
  const uses: TableUse[] = []

  function find(use: TableUse, rest: ExprNode[], needed: number): LakeDocument[] {
    const {tests, isTooEarly} = use.scan
    const rows = isTooEarly ? use.rows.slice(countLeading(use.rows, isTooEarly)) : use.rows
    const found: LakeDocument[] = []
    const passes = (row: Row) => {
      for (const test of tests) if (test(row) !== true) return false
      for (const condition of rest)
        if (evaluateSync(condition, {...context, root: row.document}).data !== true) return false
      return true
    }
    for (const row of rows) if (passes(row) && found.push(row.document) >= needed) break
    return found
  }

  function replace(node: ExprNode, needed: number): ExprNode {
    const scan = uses.length < MOST_TABLES_IN_A_QUERY && planScan(node, view, context)
    if (!scan) return mapChildren(node, (child) => replace(child, neededBy(node)))
    const use = {scan, rows: []}
    uses.push(use)
    const rest = scan.rest.map((condition) => step(bind(condition)))
    let found: LakeDocument[] | undefined
    return step(nativeCall([], () => (found ??= find(use, rest, needed))))
  }

  return {tree: replace(query, Infinity), uses}
}
