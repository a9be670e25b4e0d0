import type {ExprNode} from 'groq-js'
import {argumentsOf} from '../syntax-tree.ts'
import {cellOf, compareAny} from './cells.ts'
import {isLasting} from './columns.ts'
import {ALWAYS, compile, isConstant, type Compiler, type Read} from './compile.ts'
import type {Row} from './row.ts'
import type {TableShape} from './table.ts'

/** A filter's conditions, by where each is cheapest to check. */
export interface Conditions {
  /** Checked once for each version of a document, as it enters the table. */
  lasting: ExprNode[]
  tests: Read[]
  /** Left to groq-js. */
  rest: ExprNode[]
  /** True of the rows at the start of the table that cannot pass. */
  isTooEarly?: (row: Row) => boolean
}

function conjunctsOf(node: ExprNode): ExprNode[] {
  if (node.type === 'Group') return conjunctsOf(node.base)
  return node.type === 'And' ? [...conjunctsOf(node.left), ...conjunctsOf(node.right)] : [node]
}

/** By its form, this says what kind of document is wanted, and holds nothing that a visitor chose. */
function describesKind(node: ExprNode): boolean {
  if (node.type !== 'OpCall') return Boolean(argumentsOf(node, 'global::defined'))
  const isOfType = node.left.type === 'AccessAttribute' && node.left.name === '_type'
  return isOfType || Boolean(argumentsOf(node.right, 'global::path'))
}

function startOf(node: ExprNode, [first]: TableShape['order'], {columns, evaluate}: Compiler) {
  if (!first || node.type !== 'OpCall' || !isConstant(node.right)) return undefined
  const {column, sign} = first
  if (!node.op.startsWith(sign > 0 ? '>' : '<')) return undefined
  if (JSON.stringify(node.left) !== columns.keys[column]) return undefined
  const bound = cellOf(evaluate(node.right))
  return ({cells}: Row) => sign * compareAny(cells[column] ?? null, bound) < 0
}

export function sortConditions(filter: ExprNode, order: TableShape['order'], compiler: Compiler) {
  const sorted: Conditions = {lasting: [], tests: [], rest: []}
  for (const node of conjunctsOf(filter)) {
    if (describesKind(node) && isLasting(node)) {
      sorted.lasting.push(node)
      continue
    }
    sorted.isTooEarly ??= startOf(node, order, compiler)
    const test = compile(node, compiler)
    if (!test) sorted.rest.push(node)
    else if (test !== ALWAYS) sorted.tests.push(test)
  }
  return sorted
}
