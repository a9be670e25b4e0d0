import {fork} from 'node:child_process'
import {once} from 'node:events'
import {join} from 'node:path'
import {setTimeout as sleep} from 'node:timers/promises'
import {alternated} from './support/figures.ts'
import {flood} from './support/flood.ts'
import {BROWSER, startSite} from './support/site.ts'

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
  const floods = ports.map((port) => () => flood(port, '/', BROWSER, 1000))
  const [ours, theirs] = await alternated(7, floods, {warmUp: 1})
  report('Home page, from the cache', ours, 'req/s')
  report('A bare Node server with the same headers and body', theirs, 'req/s')
  report('Share of the bare server', ours / theirs, '', {atLeast: 0.6})

  const again = await site.get('/', {...BROWSER, 'if-none-match': headers.etag})
  report('Requests with the ETag that got no 304', Number(again.status !== 304), '', {atMost: 0})
}
