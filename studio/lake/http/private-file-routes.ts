import {Hono, type MiddlewareHandler} from 'hono'
import {seesPrivate} from '../accounts/roles.ts'
import {badRequest, forbidden, notFound} from '../lake-error.ts'
import {limits} from '../limits.ts'
import {uploadTooLarge} from '../private-files/private-files.ts'
import type {Services} from '../services.ts'
import type {LakeEnv} from './context.ts'
import {admitWrites, knownDataset} from './guards.ts'
import {attachment, sendFile} from './send-asset.ts'

const editorsOnly: MiddlewareHandler<LakeEnv> = (c, next) => {
  if (!seesPrivate(c.var.caller.role)) throw forbidden('Private files are for editors.')
  return next()
}

export function privateFileRoutes({privateFiles, dataset}: Services) {
  const ours = knownDataset(dataset)
  return new Hono<LakeEnv>()
    .post('/private-files/:dataset', ours, editorsOnly, admitWrites(), async (c) => {
      if (Number(c.req.header('content-length')) > limits.uploadBytes) throw uploadTooLarge()
      const {body} = c.req.raw
      if (!body) throw badRequest('The file is empty.')
      return c.json(await privateFiles.add(body))
    })
    .get('/private-files/:dataset/:id', ours, editorsOnly, (c) => {
      const file = privateFiles.find(c.req.param('id'))
      if (!file) throw notFound('There is no such file. It may have been erased.')
      const headers = new Headers({
        'content-type': 'application/octet-stream',
        'content-disposition': attachment(file.name),
        'cross-origin-resource-policy': 'same-origin',
      })
      return sendFile(c, file.path, headers)
    })
    .delete('/private-files/:dataset/:id', ours, editorsOnly, (c) => {
      privateFiles.removeUnlessHeld(c.req.param('id'))
      return c.json({})
    })
}
