import {fork} from 'node:child_process'
import {once} from 'node:events'
import {join} from 'node:path'
import {setTimeout as sleep} from 'node:timers/promises'
import {median} from './support/figures.ts'
import {flood} from './support/flood.ts'
import {BROWSER, startSite} from './support/site.ts'

const ROUNDS = 61
const TURN_MS = 80

export default async function ({report, cleanUp}) {
  const site = await startSite(cleanUp)
  // A page that is asked for again is compressed further, in the background.
  await site.get('/')
  await sleep(1000)
  const {headers, body} = await site.get('/')
  const {date: _date, connection: _connection, 'keep-alive': _keepAlive, ...own} = headers

  const bare = fork(join(import.meta.dirname, 'support/bare-server.ts'), {
    serialization: 'advanced',
  })
  cleanUp(() => bare.kill())
  bare.send({headers: own, body})
  const [barePort] = await once(bare, 'message')

  const ports = [Number(new URL(site.product.url).port), barePort]
  const rateOf = (index, ms) => flood(ports[index], '/', BROWSER, ms)
  for (const index of [0, 1]) await rateOf(index, 2000)
  // A machine's speed drifts within seconds, so each share comes from four short turns: ours, the
  // bare server's twice, and ours again.
  const rounds = []
  for (let round = 0; round < ROUNDS; round++) {
    const rates = [0, 0]
    for (const index of [0, 1, 1, 0]) rates[index] += (await rateOf(index, TURN_MS)) / 2
    rounds.push(rates)
  }
  const [ours, theirs] = [0, 1].map((index) => median(rounds.map((rates) => rates[index])))
  report('Home page, from the cache', ours, 'req/s')
  report('A bare Node server with the same headers and body', theirs, 'req/s')
  report('Share of the bare server', median(rounds.map(([a, b]) => a / b)), '', {atLeast: 0.9})

  const again = await site.get('/', {...BROWSER, 'if-none-match': headers.etag})
  report('Requests with the ETag that got no 304', Number(again.status !== 304), '', {atMost: 0})
}
