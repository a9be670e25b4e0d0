import type {SanityClient} from '@sanity/client'
import {valueAt} from '../../../schemas/rules/records.ts'
import {messageOf, requireOk} from '../store/retry.ts'
import {fetchThrough} from '../store/target.ts'
import {failed, ok, PATIENCE_MS, warning, type Result, type Setup} from './result.ts'

/** Asks Sanity whether a browser on the site may sign in to the project, as the Studio must. */
export async function checkCors(client: SanityClient, setup: Setup): Promise<Result> {
  if (!setup.hosted) return ok('The Studio and the embedded store share an origin.')
  const origin = setup.siteUrlFor(setup.port)
  let result: unknown
  try {
    const init = {headers: {origin}, signal: AbortSignal.timeout(PATIENCE_MS)}
    const reply = requireOk(await fetchThrough(client, client.getUrl('/check/cors'), init))
    result = valueAt(JSON.parse(await reply.text()), 'result')
  } catch (error) {
    return warning(`Sanity did not say whether ${origin} is allowed: ${messageOf(error)}.`)
  }
  const where = 'at https://www.sanity.io/manage, under API, CORS origins'
  if (valueAt(result, 'allowed') !== true) {
    return failed(`The Studio cannot load. Add ${origin}, with credentials allowed, ${where}.`)
  }
  return valueAt(result, 'withCredentials') === false
    ? failed(`Staff cannot sign in. Add ${origin} again, with credentials allowed, ${where}.`)
    : ok(`${origin} is allowed, with credentials.`)
}
