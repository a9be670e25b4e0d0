import {Hono} from 'hono'
import {NO_STORE} from '../base/headers.ts'
import type {Store} from '../base/store.ts'

/**
 * Healthy from the first page that could be made. It stays so while the store fails, because a
 * restart would only lose the copies that visitors are then served.
 */
export function healthRoutes(
  renderHome: () => Response | Promise<Response>,
  storeProblem?: Store['problem'],
) {
  let ready = false
  return new Hono().get('/healthz', async (context) => {
    ready ||= (await renderHome()).status < 500
    const problem = storeProblem?.()
    return ready
      ? context.text(problem ? `Serving the last good copies. ${problem}` : 'ok', 200, NO_STORE)
      : context.text(problem ?? 'The content store does not answer.', 503, NO_STORE)
  })
}
