import {randomBytes} from 'node:crypto'
import {once} from 'node:events'
import {Agent, request} from 'node:http'
import {text} from 'node:stream/consumers'
import {afterAll, beforeAll, expect, onTestFinished, test} from 'vitest'
import {limits} from '../../studio/lake/limits.ts'
import {saveDocuments} from '../seed/datasets/files.ts'
import {submitTo} from '../support/forms.ts'
import {installProduct} from '../support/product.ts'
import {hero} from '../support/site.ts'
import {startSmtp} from '../support/smtp.ts'
import {message} from '../support/use-office.ts'

const smtp = await startSmtp()
const product = installProduct({SMTP_URL: smtp.url})
let client
beforeAll(async () => {
  await product.copySeededData().start()
  client = await product.client()
})
afterAll(() => Promise.all([product.remove(), smtp.stop()]))

test('without a token, nothing but assets can be read from the store', async () => {
  expect((await fetch(`${product.url}/lake/v2025-04-15/data/query/blog?query=*`)).status).toBe(401)
  const picture = /src="(\/lake\/images[^"]+)"/.exec(await (await fetch(product.url)).text())[1]
  expect((await fetch(product.url + picture.replaceAll('&amp;', '&'))).status).toBe(200)
})

test('built files are cached for good, and a missing one is not', async () => {
  const script = /\/_assets\/[\w.-]+\.js/.exec(await product.textAt('/contact'))[0]
  const answerTo = async (path) => {
    const {status, headers} = await fetch(product.url + path)
    return [status, headers.get('cache-control')]
  }
  expect(await answerTo(script)).toEqual([200, 'public, max-age=31536000, immutable'])
  expect(await answerTo('/_assets/main-00000000.js')).toEqual([404, 'no-store'])
  expect(await answerTo('/_assets/..%2Fserver%2Fcli.js')).toEqual([404, 'no-store'])
})

test('a cached page comes as it first did, answers 304, and gives way to a publish', async () => {
  const get = async (headers = {}) => {
    const response = await fetch(`${product.url}/sla`, {headers})
    const {date: _date, ...own} = Object.fromEntries(response.headers)
    return {status: response.status, headers: own, html: await response.text()}
  }
  const first = await get()
  const hit = {...first.headers, 'cache-status': 'Pagewright; hit'}
  expect(await get()).toEqual({...first, headers: hit})
  const known = {'if-none-match': first.headers.etag}
  expect((await get(known)).status).toBe(304)
  await client.delete('page-sla')
  expect((await get(known)).status).toBe(404)
})

test.each(['/functions/v1/submit-form', '/lake/v1/data/query/blog'])(
  'after too large a body for %s, the connection answers its next request',
  async (path) => {
    const agent = new Agent({keepAlive: true, maxSockets: 1})
    onTestFinished(() => agent.destroy())
    async function post(body) {
      const headers = {
        authorization: `Bearer ${client.config().token}`,
        'transfer-encoding': 'chunked',
      }
      const sent = request(product.url + path, {method: 'POST', agent, headers}).end(body)
      const [reply] = await once(sent, 'response')
      await text(reply)
      return reply.statusCode
    }
    expect([await post(' '.repeat(1e6)), await post('{}')]).toEqual([413, 400])
  },
)

test("a large file crosses to the store's thread and back, whole or in part", async () => {
  const bytes = randomBytes(3_000_000)
  const {pathname} = new URL((await client.assets.upload('file', bytes)).url)
  const download = async (headers = {}) =>
    Buffer.from(await (await fetch(product.url + pathname, {headers})).arrayBuffer())
  expect((await download()).equals(bytes)).toBe(true)
  expect((await download({range: 'bytes=1000000-'})).equals(bytes.subarray(1_000_000))).toBe(true)
})

test('an event stream whose reader has left no longer counts against its limit', async () => {
  const headers = {authorization: `Bearer ${client.config().token}`, accept: 'text/event-stream'}
  const statuses = new Set()
  for (let n = 0; n < limits.connectionsPerCaller + 20; n++) {
    const url = `${product.url}/lake/v1/data/listen/blog?query=*`
    const [reply] = await once(request(url, {headers}).end(), 'response')
    statuses.add(reply.destroy().statusCode)
  }
  expect([...statuses]).toEqual([200])
})

test('audit prints a finding, and fails on one only when strict', async () => {
  await client.patch('page-about').unset(['sections[0].image.alt']).commit()
  const printed = await product.run(['audit'])
  expect(printed.code).toBe(0)
  expect(printed.stdout).toContain('no alternative text: 1\n  About (/about): Say what the picture')
  expect((await product.run(['audit', '--strict'])).code).toBe(1)
})

test('after a kill, queued mail is sent and a missed schedule is caught up', async () => {
  await smtp.stop()
  expect((await submitTo(product.url, message({email: 'late@example.com'}))).status).toBe(200)
  const waiting = 'count(*[_type == "job" && defined(retryAt) && !defined(leasedUntil)])'
  await expect.poll(() => client.fetch(waiting)).toBe(2)
  const version = {...(await client.getDocument('page-terms')), sections: [hero('Next year’s')]}
  const soon = Date.now() + 2000
  await client.create({
    _id: 'schedule.page-terms',
    _type: 'pagewright.schedule',
    document: 'page-terms',
    publishAt: new Date(soon).toISOString(),
    version: JSON.stringify(version),
  })

  await product.stop('SIGKILL')
  await smtp.start()
  await expect.poll(() => Date.now()).toBeGreaterThan(soon)
  await product.start()
  expect(await (await fetch(`${product.url}/terms`)).text()).toContain('Next year’s')
  await expect.poll(() => smtp.subjectsTo('late@example.com')).toEqual(['We have your message'])
})

test('a wish to upgrade a page to HTTP/2 is ignored', async () => {
  const headers = {connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': ''}
  const [reply] = await once(request(`${product.url}/about`, {headers}).end(), 'response')
  expect(await text(reply)).toContain('</html>')
})

test('every address of a quick run of renames through the API leads to the last', async () => {
  const paths = ['/why-us', '/r1', '/r2', '/r3']
  for (const path of paths.slice(1))
    await client.patch('page-why-us').set({'slug.current': path}).commit()
  await expect
    .poll(() => Promise.all(paths.map((path) => product.answerTo(path))))
    .toEqual(['/r3', '/r3', '/r3', 200])
})

test('killed on a full disk, it starts and serves pages, and commands name the cause', async () => {
  // No file of the process may grow. The machine's disk is never filled.
  const wrapper = ['sh', '-c', 'ulimit -f 0 && exec "$@"', 'sh']
  const file = saveDocuments({_id: 'note', _type: 'category', title: 'Note'})
  await client.patch('page-about').set({title: 'Last words'}).commit()
  await product.stop('SIGKILL')
  for (const args of [
    ['backup', 'copy.tar.gz'],
    ['import', file],
  ]) {
    const {code, stderr} = await product.run(args, {wrapper})
    expect([code, stderr]).toEqual([1, expect.stringMatching(/disk is full/)])
    expect(stderr).not.toMatch(/ at .*:\d+/)
  }
  await product.start({}, wrapper)
  expect(await product.textAt('/about')).toContain('Last words')
  await expect(client.create({_type: 'note'})).rejects.toMatchObject({statusCode: 507})
})
