import {Hono} from 'hono'
import {z} from 'zod'
import type {Caller} from '../accounts/roles.ts'
import {PROJECT_ID} from '../assets/asset-names.ts'
import {isSecret} from '../documents/document.ts'
import {publishedIdOf} from '../documents/ids.ts'
import {SYNC_TAGS} from '../events/live.ts'
import {limits} from '../limits.ts'
import type {Params} from '../query/parse-query.ts'
import {prepareQuery, type QueryRequest} from '../query/run-query.ts'
import {inOneGo, inSlices} from '../query/slices/pace.ts'
import {parsePerspective, View} from '../query/view.ts'
import type {Services} from '../services.ts'
import type {LakeContext, LakeEnv} from './context.ts'
import {knownDataset} from './guards.ts'
import {flag, readJson, readList, readQueryParams, readSearch} from './read-request.ts'
import {ndjsonReply} from './replies.ts'

const queryText = z.string({error: 'Give a GROQ query'})
const queryInUrl = z.object({query: queryText})
const queryBody = z.object({query: queryText, params: z.record(z.string(), z.unknown()).nullish()})
const queryOptions = z.object({
  perspective: z.string().optional(),
  resultSourceMap: z.enum(['true', 'false', 'withKeyArraySelector']).default('false'),
  returnQuery: flag(true),
})
const documentOptions = z.object({includeAllVersions: flag(false)})

/** Hosted Sanity changed its default from `raw` to `published` with this API version. */
function defaultPerspective(c: LakeContext): string {
  const version = c.req.param('version') ?? ''
  return version === 'vX' || version >= 'v2025-02-19' ? 'published' : 'raw'
}

export function readRoutes({catalog, dataset, now, withDeadline, takeTurns, deadlines}: Services) {
  const ours = knownDataset(dataset)
  const rawView = (c: LakeContext) => new View(catalog, 'raw', c.var.caller.role)

  async function run(request: QueryRequest, {id, kind}: Caller) {
    try {
      return kind === 'site'
        ? prepareQuery(request, inOneGo(deadlines.visitorQueryMs))()
        : await takeTurns(id, prepareQuery(request, inSlices(deadlines.staffQueryMs, withDeadline)))
    } finally {
      request.view.release()
    }
  }

  async function answerQuery(c: LakeContext, query: string, params: Params) {
    const {id, role} = c.var.caller
    const {perspective, resultSourceMap, returnQuery} = readSearch(c, queryOptions)
    const started = performance.now()
    const {result, sourceMap} = await run(
      {
        query,
        params,
        view: new View(catalog, parsePerspective(perspective || defaultPerspective(c)), role),
        context: {identity: id, timestamp: now(), sanity: {projectId: PROJECT_ID, dataset}},
        withSourceMap: resultSourceMap !== 'false',
      },
      c.var.caller,
    )
    const ms = Math.round(performance.now() - started)
    const head = JSON.stringify({...(returnQuery && {query}), ms, syncTags: SYNC_TAGS}).slice(0, -1)
    const body = `${head},"result":${result}${sourceMap ? `,"resultSourceMap":${sourceMap}` : ''}}`
    return c.body(body, 200, {'content-type': 'application/json'})
  }

  return new Hono<LakeEnv>()
    .get('/data/query/:dataset', ours, (c) =>
      answerQuery(c, readSearch(c, queryInUrl).query, readQueryParams(c)),
    )
    .post('/data/query/:dataset', ours, async (c) => {
      const {query, params} = await readJson(c, queryBody, limits.queryBytes)
      return answerQuery(c, query, params ?? {})
    })
    .get('/data/doc/:dataset/:ids', ours, (c) => {
      const view = rawView(c)
      const asked = readList(c, 'ids')
      const {includeAllVersions} = readSearch(c, documentOptions)
      const versions = includeAllVersions
        ? asked.flatMap((id) => [...catalog.versions.find(publishedIdOf(id))])
        : []
      return c.json({
        documents: [...new Set([...asked, ...versions])].flatMap((id) => view.get(id) ?? []),
        omitted: asked.filter((id) => !view.get(id)).map((id) => ({id, reason: 'existence'})),
      })
    })
    .get('/data/export/:dataset', ours, (c) => {
      const types = c.req.query('types')?.split(',').filter(Boolean) ?? []
      const documents = rawView(c)
        .all()
        .filter(
          (document) =>
            !isSecret(document) && (types.length === 0 || types.includes(document._type)),
        )
      return ndjsonReply(documents.values())
    })
    .get('/data/references/:dataset/documents/:id/to', ours, (c) =>
      // This lists references from other datasets, and there are none.
      c.json({totalCount: 0, references: []}),
    )
}
