import type {ExprNode, OpCall} from 'groq-js'
import {isList} from '../../documents/document.ts'
import {isFixed} from '../plan-filter.ts'
import {argumentsOf} from '../syntax-tree.ts'
import type {View} from '../view.ts'
import {cellOf, compare, isEqual, type Cell} from './cells.ts'
import {isLocal, type Columns} from './columns.ts'
import {referencesOf, type Row} from './row.ts'

export type Read = (row: Row) => Cell

export interface Compiler {
  columns: Columns
  view: View
  /** Gives the value of a node that is the same for every document. */
  evaluate: (node: ExprNode) => unknown
}

export const isConstant = (node: ExprNode) => isFixed(node) && isLocal(node)

/** Known by identity, so that a condition which a parameter has switched off costs nothing. */
export const ALWAYS: Read = () => true

const ordering = (holds: (order: number) => boolean) => (a: Cell, b: Cell) => {
  const order = compare(a, b)
  return order === null ? null : holds(order)
}

const COMPARISONS: Partial<Record<OpCall, (a: Cell, b: Cell) => Cell>> = {
  '==': isEqual,
  '!=': (a, b) => !isEqual(a, b),
  '<': ordering((order) => order < 0),
  '<=': ordering((order) => order <= 0),
  '>': ordering((order) => order > 0),
  '>=': ordering((order) => order >= 0),
}

/** `&&` when `decisive` is false, and `||` when it is true. */
const junction =
  (left: Read, right: Read, decisive: boolean): Read =>
  (row) => {
    const first = left(row)
    const second = first === decisive ? first : right(row)
    if (second === decisive) return decisive
    return first === !decisive && second === !decisive ? !decisive : null
  }

/** `count(string::split(text, part)) > 1` is how GROQ says "contains". */
function containsOf(node: ExprNode, compiler: Compiler): Read | undefined {
  if (node.type !== 'OpCall' || node.op !== '>') return undefined
  const [split] = argumentsOf(node.left, 'global::count') ?? []
  const [text, part] = (split && argumentsOf(split, 'string::split')) ?? []
  if (!text || !part || !isConstant(part)) return undefined
  if (node.right.type !== 'Value' || node.right.value !== 1) return undefined
  const [read, wanted] = [compile(text, compiler), compiler.evaluate(part)]
  if (!read) return undefined
  return (row) => {
    const value = read(row)
    if (typeof value !== 'string' || typeof wanted !== 'string') return null
    return wanted === '' ? Array.from(value).length > 1 : value.includes(wanted)
  }
}

function referencesAny(targets: ExprNode[], {view, evaluate}: Compiler): Read {
  const ids = targets.flatMap(evaluate).filter((id) => typeof id === 'string')
  return (row) => {
    for (const id of ids)
      if (view.mayRefer(row.storedId, id) && referencesOf(row).includes(id)) return true
    return false
  }
}

function compileOperator(node: ExprNode, compiler: Compiler): Read | undefined {
  if (node.type === 'And' || node.type === 'Or') {
    const [left, right] = [compile(node.left, compiler), compile(node.right, compiler)]
    if (node.type === 'Or' && left === ALWAYS) return ALWAYS
    return left && right && junction(left, right, node.type === 'Or')
  }
  if (node.type === 'Not') {
    const read = compile(node.base, compiler)
    const negate = (cell: Cell) => (typeof cell === 'boolean' ? !cell : null)
    return read && ((row) => negate(read(row)))
  }
  if (node.type !== 'OpCall') return undefined
  const list = node.op === 'in' && isConstant(node.right) && compiler.evaluate(node.right)
  if (isList(list)) {
    const [read, cells] = [compile(node.left, compiler), list.map(cellOf)]
    const isListed = (cell: Cell) => cells.some((other) => isEqual(cell, other))
    return read && ((row) => isListed(read(row)))
  }
  const test = COMPARISONS[node.op]
  const [left, right] = test ? [compile(node.left, compiler), compile(node.right, compiler)] : []
  return test && left && right && ((row) => test(left(row), right(row)))
}

function compileCall(node: ExprNode, compiler: Compiler): Read | undefined {
  const targets = argumentsOf(node, 'global::references')
  if (targets?.every(isConstant)) return referencesAny(targets, compiler)
  const reads = argumentsOf(node, 'global::coalesce')?.map((each) => compile(each, compiler))
  if (!reads?.every((read) => read !== undefined)) return undefined
  return (row) => {
    for (const read of reads) {
      const cell = read(row)
      if (cell !== null) return cell
    }
    return null
  }
}

/**
 * Turns a condition into a function of a row, if it can. What is compared becomes a column, and
 * what it is compared with stays out of the table, which so serves any parameters.
 */
export function compile(node: ExprNode, compiler: Compiler): Read | undefined {
  if (node.type === 'Group') return compile(node.base, compiler)
  if (isConstant(node)) {
    const cell = cellOf(compiler.evaluate(node))
    return cell === true ? ALWAYS : () => cell
  }
  const read =
    containsOf(node, compiler) ?? compileOperator(node, compiler) ?? compileCall(node, compiler)
  if (read) return read
  const column = compiler.columns.add(node)
  return column === undefined ? undefined : (row) => row.cells[column] ?? null
}
