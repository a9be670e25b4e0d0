import {Hono} from 'hono'
import {COUNT_PATH} from '../../../schemas/statistics/beacon.ts'
import {NO_STORE} from '../base/headers.ts'
import type {Counter} from './start-counter.ts'

/**
 * A view comes as a query, which costs far less to read than a body. A page that is still open may tell
 * of one when nothing counts, so the reply is always the same.
 */
export const countRoutes = (counter: Counter | undefined) =>
  new Hono().post(COUNT_PATH, async (context) => {
    const sent = context.req.query()
    if (!sent.page) return context.text('A view must name its page.', 400, NO_STORE)
    if (context.req.header('sec-fetch-site') !== 'cross-site')
      await counter?.view(context.req.raw, sent)
    return context.body(null, 204, NO_STORE)
  })

/** Goes before the pages. What a page embeds, such as a missing picture, is no address to redirect. */
export const notFoundCounting = (counter: Counter | undefined) =>
  new Hono().get('*', async (context, next) => {
    await next()
    const {req, res} = context
    const isPage = (req.header('sec-fetch-dest') ?? 'document') === 'document'
    if (res.status === 404 && isPage && req.raw.method === 'GET') await counter?.notFound(req.raw)
  })
