import {evaluateSync, type EvaluateOptions, type ExprNode} from 'groq-js'
import {LakeError, messageOf} from '../lake-error.ts'
import {bindQuery} from './bind-query.ts'
import {parseQuery, type Params} from './parse-query.ts'
import {filteredFields} from './plan-filter.ts'
import type {QueryContext} from './query-context.ts'
import {serialiser} from './serialiser.ts'
import {Journal} from './slices/journal.ts'
import {Paused, type Pace} from './slices/pace.ts'
import {buildSourceMap} from './source-map.ts'
import {Table} from './tables/table.ts'
import {useTables, type TableUse} from './tables/use-tables.ts'
import type {View} from './view.ts'

export interface QueryRequest {
  query: string
  params: Params
  view: View
  context: QueryContext
  withSourceMap: boolean
}

function explained<T>(evaluate: () => T): T {
  try {
    return evaluate()
  } catch (error) {
    if (error instanceof LakeError || error instanceof Paused) throw error
    const message = /not implemented|not supported/.test(messageOf(error))
      ? 'The query uses a function that the embedded store does not support.'
      : `The query failed: ${messageOf(error)}`
    throw new LakeError(400, 'queryEvaluationError', message)
  }
}

export const evaluateTree = (tree: ExprNode, options: EvaluateOptions): unknown =>
  explained(() => evaluateSync(tree, options).data)

function updateTable(use: TableUse, {view, context}: QueryRequest, pace: Pace): void {
  const {key, shape} = use.scan
  const kept = view.catalog.tables.get(key)
  const table = kept instanceof Table ? kept : new Table(shape, view)
  try {
    if (table.staleCount > 0)
      pace.timed(() => explained(() => table.readChanges(view.afresh(), context, pace)))
    table.apply()
  } finally {
    // Also when half read, so that it hears of writes until the query goes on.
    view.catalog.keepTable(key, table)
  }
  use.rows = table.rows
}

/**
 * Returns the function that answers the query, and that is called again after it throws `Paused`.
 * The answer is JSON text, since serialising can take as long as evaluating and shares its deadline.
 * Release the view afterwards.
 */
export function prepareQuery(request: QueryRequest, pace: Pace) {
  const {query, params, view, context, withSourceMap} = request
  const journal = pace.pauses ? new Journal(pace) : undefined
  const hooks = {step: journal?.step, beforeSubquery: pace.beforeSubquery}
  const bind = (node: ExprNode) => bindQuery(node, view, context, hooks)

  function plan() {
    const {parsed, fields} = pace.timed(() => {
      const tree = parseQuery(query, params)
      return {parsed: tree, fields: new Set(filteredFields(tree))}
    })
    view.catalog.indexFields(fields)
    return pace.timed(() =>
      explained(() => {
        const {tree, uses} = useTables(parsed, view, context, {bind, step: journal?.step})
        return {tree: bind(tree), uses}
      }),
    )
  }

  function evaluate(tree: ExprNode) {
    journal?.rewind()
    const result = evaluateTree(tree, context)
    return {result, toJson: serialiser(result, pace.endStep)}
  }

  let planned: ReturnType<typeof plan> | undefined
  let evaluated: ReturnType<typeof evaluate> | undefined
  return () => {
    const {tree, uses} = (planned ??= plan())
    if (!view.isHeld) {
      for (const use of uses) updateTable(use, request, pace)
      view.hold()
    }
    return pace.timed(() => {
      const {result, toJson} = (evaluated ??= evaluate(tree))
      return {
        result: toJson(),
        sourceMap: withSourceMap ? serialiser(buildSourceMap(result, view))() : undefined,
      }
    })
  }
}
