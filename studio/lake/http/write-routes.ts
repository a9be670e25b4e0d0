import {Hono} from 'hono'
import {z} from 'zod'
import {limits} from '../limits.ts'
import {actionsRequest} from '../mutations/action-schema.ts'
import {applyAction} from '../mutations/apply-action.ts'
import {applyMutation} from '../mutations/apply-mutations.ts'
import {withArrayKeys} from '../mutations/array-keys.ts'
import {mutateRequest, transactionId} from '../mutations/mutation-schema.ts'
import type {Services} from '../services.ts'
import type {LakeEnv} from './context.ts'
import {admitWrites, knownDataset} from './guards.ts'
import {flag, readBytes, readJson, readSearch} from './read-request.ts'

const mutateOptions = z.object({
  dryRun: flag(false),
  returnDocuments: flag(false),
  autoGenerateArrayKeys: flag(false),
  transactionId,
})

const text = z.string().max(2000).optional()
const uploadFields = z
  .object({
    filename: text,
    label: text,
    title: text,
    description: text,
    creditLine: text,
    sourceId: text,
    sourceName: text,
    sourceUrl: text,
  })
  .transform(({filename, sourceId, sourceName, sourceUrl, ...fields}) => ({
    ...fields,
    ...(filename && {originalFilename: filename}),
    ...(sourceId &&
      sourceName && {source: {id: sourceId, name: sourceName, ...(sourceUrl && {url: sourceUrl})}}),
  }))

export function writeRoutes({writer, assets, dataset}: Services) {
  const ours = knownDataset(dataset)
  const admit = admitWrites()

  return new Hono<LakeEnv>()
    .post('/data/mutate/:dataset', ours, admit, async (c) => {
      const options = readSearch(c, mutateOptions)
      const body = await readJson(c, mutateRequest, limits.mutationBytes)
      const mutations = options.autoGenerateArrayKeys
        ? withArrayKeys(body.mutations)
        : body.mutations
      const written = writer.write(
        {
          caller: c.var.caller,
          transactionId: body.transactionId ?? options.transactionId,
          dryRun: options.dryRun,
        },
        (transaction) => {
          const results = mutations.flatMap((mutation) => applyMutation(transaction, mutation))
          if (!options.returnDocuments) return results
          const documentOf = (id: string) => transaction.peek(id) ?? transaction.catalog.get(id)
          return results.map((result) => ({...result, document: documentOf(result.id)}))
        },
      )
      await written.heard
      return c.json({transactionId: written.transactionId, results: written.result})
    })
    .post('/data/actions/:dataset', ours, admit, async (c) => {
      const {actions, ...options} = await readJson(c, actionsRequest, limits.mutationBytes)
      const written = writer.write({caller: c.var.caller, ...options}, (transaction) => {
        for (const action of actions) applyAction(transaction, action)
      })
      await written.heard
      return c.json({transactionId: written.transactionId})
    })
    .post('/assets/:kind{(?:images|files)}/:dataset', ours, admit, async (c) => {
      const kind = c.req.param('kind') === 'images' ? 'image' : 'file'
      const fields = readSearch(c, uploadFields)
      const bytes = await readBytes(c, limits.uploadBytes)
      const document = await assets.upload(
        {kind, bytes, fields, contentType: c.req.header('content-type')},
        c.var.caller,
      )
      return c.json({document})
    })
}
