import {request} from 'node:http'
import {text as readText} from 'node:stream/consumers'
import {timed} from '../bench/support/figures.ts'
import {startSite} from '../bench/support/site.ts'
import {leadNumber, sendLead} from '../bench/support/writes.ts'

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth)
const creation = (value) => `{"mutations": [{"create": {"_type": "note", "value": ${value}}}]}`

export default async function ({report, cleanUp}) {
  const site = await startSite(cleanUp)
  const headers = {authorization: `Bearer ${site.client.config().token}`}
  // `fetch` would copy a large body while the clock runs.
  async function send(path, body?) {
    const response = await new Promise((resolve, reject) => {
      const options = {headers, method: body ? 'POST' : 'GET'}
      request(site.product.url + path, options, resolve)
        .on('error', reject)
        .end(body)
    })
    return {status: response.statusCode, text: await readText(response)}
  }
  const api = (path, body) => () => send(`/lake/v2025-04-15${path}/blog`, body)
  const form = (body) => () => send('/functions/v1/submit-form', JSON.stringify(body))
  const query = (text) => api('/data/query', JSON.stringify({query: text}))

  async function check(name, ask, status, reason) {
    let reply
    const time = await timed(async () => (reply = await ask()))
    if (reply.status !== status || !reason.test(reply.text))
      throw new Error(`${name} gave ${reply.status}: ${reply.text.slice(0, 300)}`)
    report(`${name}: ${status} after`, time, 'ms', {atMost: 250})
  }

  await check('A long address', () => send(`/${'a'.repeat(3000)}`), 414, /too long/)
  await check('A 1 MB form', form({...leadNumber(1), message: 'x'.repeat(1e6)}), 413, /over 128 KB/)
  await check('A long message', form({...leadNumber(1), message: 'x'.repeat(10_001)}), 400, /10000/)
  await check('A 1 MB query', query(' '.repeat(1e6)), 413, /larger than/)
  await check('A deep query', query(nested(50_000)), 400, /too deeply/)
  await check(
    'A 5 MB edit',
    api('/data/mutate', creation(`"${'x'.repeat(5e6)}"`)),
    413,
    /larger than/,
  )
  await check('A deep document', api('/data/mutate', creation(nested(100_000))), 400, /levels|deep/)
  await check('A 60 MB upload', api('/assets/files', Buffer.alloc(60e6)), 413, /larger than/)
  for (let n = 0; n < 120; n++) await form({})()
  await check('Too many forms', () => sendLead(site, 1), 429, /Too many forms/)
}
