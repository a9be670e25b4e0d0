import {Hono} from 'hono'
import {z} from 'zod'
import {isSecret} from '../documents/document.ts'
import {publishedIdOf} from '../documents/ids.ts'
import {limits} from '../limits.ts'
import {View} from '../query/view.ts'
import type {Services} from '../services.ts'
import {answerQuery, queryBody} from './answer-query.ts'
import type {LakeContext, LakeEnv} from './context.ts'
import {knownDataset} from './guards.ts'
import {flag, readJson, readList, readSearch} from './read-request.ts'
import {ndjsonReply} from './replies.ts'

const documentOptions = z.object({includeAllVersions: flag(false)})

export function readRoutes(services: Services) {
  const {catalog, dataset} = services
  const ours = knownDataset(dataset)
  const rawView = (c: LakeContext) => new View(catalog, 'raw', c.var.caller.role)

  return new Hono<LakeEnv>()
    .on(['GET', 'POST'], '/data/query/:dataset', ours, async (c) => {
      const json = await answerQuery(services, {
        caller: c.var.caller,
        version: c.req.param('version') ?? '',
        search: c.req.query(),
        body: c.req.method === 'POST' ? await readJson(c, queryBody, limits.queryBytes) : undefined,
      })
      return c.body(json, 200, {'content-type': 'application/json'})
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
