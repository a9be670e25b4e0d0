import {Hono} from 'hono'
import {NO_STORE} from '../base/headers.ts'

/**
 * Healthy from the first page that could be made. It stays so while the store fails, because a
 * restart would only lose the copies that visitors are then served.
 */
export function healthRoutes(renderHome: () => Response | Promise<Response>) {
  let ready = false
  return new Hono().get('/healthz', async (context) => {
    ready ||= (await renderHome()).status < 500
    return ready
      ? context.text('ok', 200, NO_STORE)
      : context.text('The content store does not answer.', 503, NO_STORE)
  })
}
