import {evaluateSync, type EvaluateOptions, type ExprNode} from 'groq-js'
import {isList} from '../documents/document.ts'
import {LakeError, messageOf, tooLarge} from '../lake-error.ts'
import {inMegabytes, limits} from '../limits.ts'
import {bindQuery} from './bind-query.ts'
import {startClock, type WithDeadline} from './deadline.ts'
import {parseQuery, type Params} from './parse-query.ts'
import {filteredFields} from './plan-filter.ts'
import type {QueryContext} from './query-context.ts'
import {buildSourceMap} from './source-map.ts'
import {Table} from './tables/table.ts'
import {useTables} from './tables/use-tables.ts'
import type {View} from './view.ts'

export interface QueryRequest {
  query: string
  params: Params
  view: View
  context: QueryContext
  deadlineMs: number
  /**
   * True for the site's own queries, which watch the clock themselves before each subquery. That
   * stops a clumsy join, and spares each query the thread that an enforced deadline starts.
   */
  isTrusted: boolean
  withSourceMap: boolean
}

function explained<T>(evaluate: () => T): T {
  try {
    return evaluate()
  } catch (error) {
    if (error instanceof LakeError) throw error
    const message = /not implemented|not supported/.test(messageOf(error))
      ? 'The query uses a function that the embedded store does not support.'
      : `The query failed: ${messageOf(error)}`
    throw new LakeError(400, 'queryEvaluationError', message)
  }
}

export const evaluateTree = (tree: ExprNode, options: EvaluateOptions): unknown =>
  explained(() => evaluateSync(tree, options).data)

/** Takes an array item by item, to give up before an oversized result has filled the memory. */
function serialise(result: unknown): string {
  let bytes = 0
  const measured = (value: unknown) => {
    const json = JSON.stringify(value ?? null)
    bytes += Buffer.byteLength(json)
    if (bytes <= limits.resultBytes) return json
    throw tooLarge(
      `The result is larger than ${inMegabytes(limits.resultBytes)}. Slice it, or project fewer fields.`,
    )
  }
  return isList(result) ? `[${result.map(measured).join(',')}]` : measured(result)
}

/** Returns JSON text, since serialising can take as long as evaluating and shares its deadline. */
export function runQuery(request: QueryRequest, withDeadline: WithDeadline) {
  const {query, params, view, context, isTrusted, withSourceMap} = request
  const {catalog} = view
  let remainingMs = request.deadlineMs
  function timed<T>(work: () => T): T {
    if (isTrusted) return work()
    const started = performance.now()
    const result = withDeadline(remainingMs, work)
    remainingMs -= performance.now() - started
    return result
  }
  let checkClock = () => {}
  const bind = (node: ExprNode) => bindQuery(node, view, context, () => checkClock())

  const {parsed, fields} = timed(() => {
    const tree = parseQuery(query, params)
    return {parsed: tree, fields: new Set(filteredFields(tree))}
  })
  catalog.indexFields(fields)
  const {tree, uses} = timed(() => explained(() => useTables(parsed, view, context, bind)))

  for (const use of uses) {
    const {key, shape} = use.scan
    const kept = catalog.tables.get(key)
    const table = kept instanceof Table ? kept : new Table(shape, view)
    if (table.staleCount > 0)
      table.apply(timed(() => explained(() => table.readChanges(view, context))))
    catalog.keepTable(key, table)
    use.rows = table.rows
  }

  if (isTrusted) checkClock = startClock(remainingMs)
  return timed(() => {
    const result = evaluateTree(bind(tree), context)
    return {
      result: serialise(result),
      sourceMap: withSourceMap ? serialise(buildSourceMap(result, view)) : undefined,
    }
  })
}
