import {evaluateSync, type ExprNode, type FilterNode} from 'groq-js'
import {isDocument, isRecord} from '../documents/document.ts'
import {findCandidates} from './find-candidates.ts'
import {lookupsOf, planFilter, type Plan} from './plan-filter.ts'
import type {QueryContext} from './query-context.ts'
import {withLoopSteps, type Step} from './slices/loop-steps.ts'
import {argumentsOf, contains, mapChildren, nativeCall} from './syntax-tree.ts'
import type {View} from './view.ts'

interface Hooks {
  /** Given for a query that may be paused. */
  step?: Step
  beforeSubquery?: () => void
}

/** Points a query's `*` and `->` at a view, and narrows each `*[filter]` through the indexes. */
export function bindQuery(
  query: ExprNode,
  view: View,
  context: QueryContext,
  {step, beforeSubquery}: Hooks = {},
): ExprNode {
  const selections = new Map<FilterNode, ExprNode>()
  const asStep = (node: ExprNode) => step?.(node) ?? node
  const inSteps = (node: ExprNode) => (step ? withLoopSteps(node, step) : node)

  const everything = nativeCall([], () => {
    beforeSubquery?.()
    return view.all()
  })

  function candidates(plan: Plan): ExprNode {
    const lookups = lookupsOf(plan)
    const expr = nativeCall(
      lookups.map(({value}) => bind(value)),
      (values) => {
        beforeSubquery?.()
        const found = findCandidates(
          plan,
          new Map(lookups.map((lookup, i) => [lookup, values[i]])),
          view.catalog,
        )
        return found ? view.select(found.flatMap((ids) => Array.from(ids))) : view.all()
      },
    )
    // The projection opens a scope as the filter would, so that `^` keeps its meaning.
    return {type: 'Projection', base: {type: 'Value', value: {}}, expr}
  }

  /** Spares `references()` its walk through a whole document where the index already says no. */
  function guardReferences(call: ExprNode, targets: ExprNode[]): ExprNode {
    const condition = nativeCall([{type: 'This'}, ...targets], ([subject, ...ids]) => {
      if (!isDocument(subject) || view.get(subject._id) !== subject) return true
      const storedId = view.storedIdOf(subject)
      return ids.flat().some((id) => typeof id === 'string' && view.mayRefer(storedId, id))
    })
    const alternatives = [{type: 'SelectAlternative' as const, condition, value: call}]
    return asStep({type: 'Select', alternatives, fallback: {type: 'Value', value: false}})
  }

  function bindSelection(node: FilterNode): ExprNode {
    const plan = planFilter(node.expr)
    const base = plan ? candidates(plan) : bind(node.base)
    const filter = inSteps({...node, base, expr: bind(node.expr)})
    if (contains(node, 'Parent')) return filter
    // Without `^`, a subquery has the same result for every document of the query around it.
    let result: unknown
    return asStep(nativeCall([], () => (result ??= evaluateSync(filter, context).data)))
  }

  function bind(node: ExprNode): ExprNode {
    if (node.type === 'Everything') return everything
    if (node.type === 'Deref') {
      return nativeCall([bind(node.base)], ([reference]) =>
        isRecord(reference) && typeof reference._ref === 'string' ? view.get(reference._ref) : null,
      )
    }
    if (node.type === 'Filter' && node.base.type === 'Everything') {
      const selection = selections.get(node) ?? bindSelection(node)
      selections.set(node, selection)
      return selection
    }
    const bound = mapChildren(node, bind)
    const targets = argumentsOf(bound, 'global::references')
    return targets ? guardReferences(bound, targets) : inSteps(bound)
  }

  return bind(query)
}
