import {evaluateSync, type EvaluateOptions, type ExprNode} from 'groq-js'
import {isList} from '../documents/document.ts'
import {LakeError, messageOf, tooLarge} from '../lake-error.ts'
import {inMegabytes, limits} from '../limits.ts'
import {bindQuery, type QueryContext} from './bind-query.ts'
import type {WithDeadline} from './deadline.ts'
import {parseQuery, type Params} from './parse-query.ts'
import {buildSourceMap} from './source-map.ts'
import type {View} from './view.ts'

export interface QueryRequest {
  query: string
  params: Params
  view: View
  context: QueryContext
  deadlineMs: number
  withSourceMap: boolean
}

export function evaluateTree(tree: ExprNode, options: EvaluateOptions): unknown {
  try {
    return evaluateSync(tree, options).data
  } catch (error) {
    const message = /not implemented|not supported/.test(messageOf(error))
      ? 'The query uses a function that the embedded store does not support.'
      : `The query failed: ${messageOf(error)}`
    throw new LakeError(400, 'queryEvaluationError', message)
  }
}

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
  const {query, params, view, context, deadlineMs, withSourceMap} = request
  const started = performance.now()
  const {tree, fields} = withDeadline(deadlineMs, () =>
    bindQuery(parseQuery(query, params), view, context),
  )
  const remainingMs = deadlineMs - (performance.now() - started)
  view.catalog.indexFields(fields)
  return withDeadline(remainingMs, () => {
    const result = evaluateTree(tree, context)
    return {
      result: serialise(result),
      sourceMap: withSourceMap ? serialise(buildSourceMap(result, view)) : undefined,
    }
  })
}
