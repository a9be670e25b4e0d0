import type {ExprNode} from 'groq-js'
import {argumentsOf, childrenOf, contains} from './syntax-tree.ts'

/** A condition that an index can answer, once `value` has been evaluated. */
export type Lookup = {value: ExprNode} & (
  | {by: 'id' | 'reference' | 'version'}
  | {by: 'field'; path: string}
)

/** Describes a superset of what a filter matches. The filter itself still runs on that set. */
export type Plan = Lookup | {by: 'all' | 'any'; plans: Plan[]}

/** True if the value is the same for every document that the filter tests. */
export function isFixed(node: ExprNode): boolean {
  if (node.type === 'This') return false
  if (node.type === 'AccessAttribute') return node.base !== undefined && isFixed(node.base)
  if (node.type === 'FuncCall' && ['references', 'versionOf', 'partOfRelease'].includes(node.name))
    return false
  if (
    node.type === 'Filter' ||
    node.type === 'Map' ||
    node.type === 'FlatMap' ||
    node.type === 'Projection'
  ) {
    // In the inner scope `@` is an item of the base, and `^` may be the tested document.
    return isFixed(node.base) && !contains(node.expr, 'Parent')
  }
  if (node.type === 'PipeFuncCall')
    return isFixed(node.base) && !node.args.some((arg) => contains(arg, 'Parent'))
  return childrenOf(node).every(isFixed)
}

function pathOf(node: ExprNode): string | undefined {
  if (node.type !== 'AccessAttribute' || node.name.includes('.')) return undefined
  if (!node.base || node.base.type === 'This') return node.name
  const base = pathOf(node.base)
  return base === undefined ? undefined : `${base}.${node.name}`
}

function planComparison(field: ExprNode, value: ExprNode): Lookup | undefined {
  const path = pathOf(field)
  // Perspectives add `_originalId`, so the stored documents say nothing about it.
  if (path === undefined || path === '_originalId' || !isFixed(value)) return undefined
  return path === '_id' ? {by: 'id', value} : {by: 'field', path, value}
}

export function planFilter(node: ExprNode): Plan | undefined {
  if (node.type === 'Group') return planFilter(node.base)
  if (node.type === 'And' || node.type === 'Or') {
    const [left, right] = [planFilter(node.left), planFilter(node.right)]
    if (left && right) return {by: node.type === 'And' ? 'all' : 'any', plans: [left, right]}
    return node.type === 'And' ? (left ?? right) : undefined
  }
  if (node.type === 'OpCall' && (node.op === '==' || node.op === 'in')) {
    return planComparison(node.left, node.right) ?? planComparison(node.right, node.left)
  }
  const targets = argumentsOf(node, 'global::references')
  if (targets?.every(isFixed))
    return {by: 'any', plans: targets.map((value) => ({by: 'reference', value}))}
  const [publishedId] = argumentsOf(node, 'sanity::versionOf') ?? []
  return publishedId && isFixed(publishedId) ? {by: 'version', value: publishedId} : undefined
}

/** The fields whose indexes would speed a query up. */
export function filteredFields(node: ExprNode): string[] {
  const plan = node.type === 'Filter' && node.base.type === 'Everything' && planFilter(node.expr)
  const own = plan ? lookupsOf(plan).flatMap((each) => (each.by === 'field' ? each.path : [])) : []
  return [...own, ...childrenOf(node).flatMap(filteredFields)]
}

export function lookupsOf(plan: Plan): Lookup[] {
  return 'plans' in plan ? plan.plans.flatMap(lookupsOf) : [plan]
}
