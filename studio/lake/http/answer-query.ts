import {z} from 'zod'
import type {Caller} from '../accounts/roles.ts'
import {PROJECT_ID} from '../assets/asset-names.ts'
import {SYNC_TAGS} from '../events/live.ts'
import {parseInput} from '../lake-error.ts'
import type {Params} from '../query/parse-query.ts'
import {prepareQuery, type QueryRequest} from '../query/run-query.ts'
import {inOneGo, inSlices} from '../query/slices/pace.ts'
import {parsePerspective, View} from '../query/view.ts'
import type {Services} from '../services.ts'
import {flag, paramsIn, type Search} from './read-request.ts'

const queryText = z.string({error: 'Give a GROQ query'})
const queryInUrl = z.object({query: queryText})
export const queryBody = z.object({
  query: queryText,
  params: z.record(z.string(), z.unknown()).nullish(),
})
const queryOptions = z.object({
  perspective: z.string().optional(),
  resultSourceMap: z.enum(['true', 'false', 'withKeyArraySelector']).default('false'),
  returnQuery: flag(true),
})

interface Asked {
  caller: Caller
  version: string
  search: Search
  /** Left out where the query is in the address. */
  body?: {query: string; params?: Params | null}
}

/** Hosted Sanity changed its default from `raw` to `published` with this API version. */
const defaultPerspective = (version: string) =>
  version === 'vX' || version >= 'v2025-02-19' ? 'published' : 'raw'

async function run(
  {deadlines, withDeadline, takeTurns}: Services,
  {id, kind}: Caller,
  request: QueryRequest,
) {
  try {
    return kind === 'site'
      ? prepareQuery(request, inOneGo(deadlines.visitorQueryMs))()
      : await takeTurns(id, prepareQuery(request, inSlices(deadlines.staffQueryMs, withDeadline)))
  } finally {
    request.view.release()
  }
}

/** The JSON of the reply. */
export async function answerQuery(services: Services, {caller, version, search, body}: Asked) {
  const {catalog, dataset, now} = services
  const {query, params} = body ?? {...parseInput(queryInUrl, search), params: paramsIn(search)}
  const {perspective, resultSourceMap, returnQuery} = parseInput(queryOptions, search)
  const started = performance.now()
  const {result, sourceMap} = await run(services, caller, {
    query,
    params: params ?? {},
    view: new View(
      catalog,
      parsePerspective(perspective || defaultPerspective(version)),
      caller.role,
    ),
    context: {identity: caller.id, timestamp: now(), sanity: {projectId: PROJECT_ID, dataset}},
    withSourceMap: resultSourceMap !== 'false',
  })
  const ms = Math.round(performance.now() - started)
  const head = JSON.stringify({...(returnQuery && {query}), ms, syncTags: SYNC_TAGS}).slice(0, -1)
  return `${head},"result":${result}${sourceMap ? `,"resultSourceMap":${sourceMap}` : ''}}`
}
