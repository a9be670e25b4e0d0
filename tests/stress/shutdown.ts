import {once} from 'node:events'
import {request} from 'node:http'
import {setTimeout as sleep} from 'node:timers/promises'
import {timed} from '../bench/support/figures.ts'
import {startSite} from '../bench/support/site.ts'
import {leadNumber, photo} from '../bench/support/writes.ts'

/** Resolves once the server has taken the request, with the function that sends its body. */
async function begin(url, headers, body) {
  const outgoing = request(url, {method: 'POST', headers: {...headers, expect: '100-continue'}})
  const status = once(outgoing, 'response').then(
    ([reply]) => reply.resume().statusCode,
    () => 0,
  )
  await once(outgoing, 'continue')
  return () => outgoing.end(body) && status
}

export default async function ({report, cleanUp}) {
  const {product, client} = await startSite(cleanUp)
  const api = `${product.url}/lake/v2025-04-15`
  const staff = {authorization: `Bearer ${client.config().token}`}
  const mutations = [{create: {_type: 'note'}}]
  const picture = await photo(3000, 2000)
  const inFlight = await Promise.all([
    begin(`${product.url}/functions/v1/submit-form`, {}, JSON.stringify(leadNumber(1))),
    begin(`${api}/data/mutate/blog`, staff, JSON.stringify({mutations})),
    begin(`${api}/assets/images/blog?label=late`, staff, picture),
  ])
  const listening = client.listen('*').subscribe({error: () => {}})
  cleanUp(() => listening.unsubscribe())

  const stopping = product.stop('SIGTERM')
  await sleep(300)
  const statuses = await Promise.all(inFlight.map((finish) => finish()))
  const cut = statuses.filter((status) => status < 200 || status > 299)
  report('Of a form, an edit and an upload in flight, cut off', cut.length, '', {atMost: 0})
  report('Then until exit, with a listener open', await timed(() => stopping), 'ms', {atMost: 2000})
  report('Exit code', (await stopping) ?? 1, '', {atMost: 0})

  await product.start()
  const stored = await client.fetch('count(*[_type in ["lead", "note"] || label == "late"])')
  report('Of those three, stored', stored, '', {atLeast: 3})
}
