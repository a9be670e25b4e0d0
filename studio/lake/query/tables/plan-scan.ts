import {evaluateSync, type ExprNode} from 'groq-js'
import {isList} from '../../documents/document.ts'
import {findCandidates, sizeOf} from '../find-candidates.ts'
import {lookupsOf, planFilter, type Lookup, type Plan} from '../plan-filter.ts'
import type {QueryContext} from '../query-context.ts'
import {contains} from '../syntax-tree.ts'
import type {View} from '../view.ts'
import {Columns} from './columns.ts'
import {isConstant} from './compile.ts'
import {sortConditions, type Conditions} from './conditions.ts'
import type {TableShape} from './table.ts'

/** With fewer candidates than this, or so small a share of their types, a table does not pay. */
const FEWEST_CANDIDATES = 20
const SMALLEST_SHARE = 1 / 50

/** How a table answers `*[filter]`, or `*[filter] | order(…)`. */
export interface Scan extends Conditions {
  key: string
  shape: TableShape
}

function typesOf(plan: Plan, values: ReadonlyMap<Lookup, unknown>): string[] | undefined {
  if ('plans' in plan) {
    const found = plan.plans.map((each) => typesOf(each, values))
    if (plan.by === 'all') return found.find(Boolean)
    return found.every((types) => types !== undefined) ? found.flat() : undefined
  }
  if (plan.by !== 'field' || plan.path !== '_type') return undefined
  const value = values.get(plan)
  return (isList(value) ? value : [value]).filter((type) => typeof type === 'string')
}

function selectionOf(node: ExprNode) {
  const isOrdered = node.type === 'PipeFuncCall' && node.name === 'order'
  const [base, order] = isOrdered ? [node.base, node.args] : [node, []]
  const isSelection = base.type === 'Filter' && base.base.type === 'Everything'
  return isSelection && !contains(node, 'Parent') ? {filter: base.expr, order} : undefined
}

/** Returns nothing where the plain indexes do as well, or no table can answer. */
export function planScan(node: ExprNode, view: View, context: QueryContext): Scan | undefined {
  const {catalog} = view
  const selection = selectionOf(node)
  const plan = selection && planFilter(selection.filter)
  const lookups = plan ? lookupsOf(plan) : []
  if (!plan || !lookups.every(({value}) => isConstant(value))) return undefined
  const evaluate = (constant: ExprNode): unknown => evaluateSync(constant, context).data
  const values = new Map(lookups.map((lookup) => [lookup, evaluate(lookup.value)]))
  const types = [...new Set(typesOf(plan, values))].toSorted()
  const rows = sizeOf(types.map((type) => catalog.types.find(type)))
  const candidates = Math.min(rows, sizeOf(findCandidates(plan, values, catalog) ?? []))
  if (candidates < Math.max(FEWEST_CANDIDATES, rows * SMALLEST_SHARE)) return undefined

  const columns = new Columns()
  const order = []
  for (const key of selection.order) {
    const column = columns.add(key.type === 'Asc' || key.type === 'Desc' ? key.base : key)
    if (column === undefined) return undefined
    order.push({column, sign: key.type === 'Desc' ? -1 : 1})
  }
  const conditions = sortConditions(selection.filter, order, {columns, view, evaluate})
  const shape = {types, conditions: conditions.lasting, columns: columns.nodes, order}
  return {...conditions, shape, key: JSON.stringify([view.key, shape])}
}
