import {brotliDecompressSync, gunzipSync} from 'node:zlib'
import {pino} from 'pino'
import {expect, test, vi} from 'vitest'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {PageCache} from '../../../../web/server/base/page-cache.ts'
import {Reply} from '../../../../web/server/base/reply.ts'
import {SITE_QUERY} from '../../../../web/server/content/source/queries.ts'
import {hero, pageAt} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite()

test.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['GZIP', 'gzip'],
  ['br;q=0, gzip', 'gzip'],
  ['br; q=0.0, gzip;q=0', null],
  ['*', 'br'],
  ['', null],
])('a browser that takes "%s" is sent %s', async (taken, sent) => {
  const {headers} = await site.get('/', {headers: {'accept-encoding': taken}})
  expect(headers.get('content-encoding')).toBe(sent)
})

test('shows a publish on the very next request', async () => {
  for (const heading of ['One', 'Two', 'Three']) {
    expect((await site.show(hero(heading))).texts('h1')).toEqual([heading])
  }
})

test('asks the store nothing for a cached page, also after draft and private writes', async () => {
  await site.show(hero('Live'))
  const queries = vi.spyOn(site.client, 'fetch')
  await site.put(pageAt('/test', [hero('Draft')], {_id: 'drafts.page-test'}))
  await site.put({_id: 'private.note', _type: 'note'})
  expect((await site.get('/test?utm_source=mail')).texts('h1')).toEqual(['Live'])
  expect(queries).not.toHaveBeenCalled()
})

test('pages share one answer about the settings until a publish, and never a failure', async () => {
  await site.put(...['/a', '/b', '/c'].map((path) => pageAt(path)))
  const queries = vi.spyOn(site.client, 'fetch').mockRejectedValueOnce(new Error('Down'))
  queries.mockRejectedValueOnce(new Error('Down'))
  const asked = () => queries.mock.calls.filter(([query]) => query === SITE_QUERY).length
  expect((await site.get('/a')).status).toBe(503)
  for (const path of ['/a', '/b']) expect((await site.get(path)).status).toBe(200)
  expect(asked()).toBe(2)

  await site.put({_id: SINGLETON_IDS.siteSettings, _type: 'siteSettings', company: 'Newname'})
  expect((await site.get('/c')).texts('footer')[0]).toContain('Newname')
})

test('starts and ends a section on time, with no write', async () => {
  await site.show(
    hero('Always'),
    hero('Sale', {startsAt: '2027-02-01T05:00:00-05:00', endsAt: '2027-02-02T00:00:00Z'}),
  )
  const showsSaleAt = async (time) => {
    site.clock.set(time)
    return (await site.get('/test')).html.includes('Sale')
  }
  expect(await showsSaleAt('2027-02-01T09:59:59Z')).toBe(false)
  expect(await showsSaleAt('2027-02-01T10:00:00Z')).toBe(true)
  expect(await showsSaleAt('2027-02-02T00:00:00Z')).toBe(false)
})

test("turns the footer's year at midnight in the office", async () => {
  await site.show()
  site.clock.set('2028-01-01T04:59:00Z')
  expect((await site.get('/test')).texts('footer')[0]).toContain('© 2027')
  site.clock.set('2028-01-01T05:00:00Z')
  expect((await site.get('/test')).texts('footer')[0]).toContain('© 2028')
})

test('sends the last good copy while the store fails, and never a false 404', async () => {
  await site.show(hero('Good'))
  await site.put(pageAt('/other'))
  vi.spyOn(site.client, 'fetch').mockRejectedValue(new Error('The store is down'))
  expect((await site.get('/test')).texts('h1')).toEqual(['Good'])
  expect((await site.get('/other')).status).toBe(503)
})

test('does not bring an unpublished page back when the store fails later', async () => {
  await site.show(hero('Gone'))
  await site.client.delete('page-test')
  expect((await site.get('/test')).status).toBe(404)
  vi.spyOn(site.client, 'fetch').mockRejectedValue(new Error('The store is down'))
  expect((await site.get('/test')).status).toBe(503)
})

test('answers 304 until the page changes', async () => {
  const headers = {'if-none-match': (await site.show(hero('One'))).headers.get('etag')}
  expect((await site.get('/test', {headers})).status).toBe(304)
  await site.show(hero('Two'))
  expect((await site.get('/test', {headers})).status).toBe(200)
})

test.each([
  ['gzip, br', 'br', brotliDecompressSync],
  ['gzip, br;q=0', 'gzip', gunzipSync],
  ['identity', null, (body) => body],
])('encodes for Accept-Encoding: %s', async (accepted, encoding, decode) => {
  const {html} = await site.show(hero('Hello'))
  const response = await site.app.request('/test', {headers: {'accept-encoding': accepted}})
  expect(response.headers.get('content-encoding')).toBe(encoding)
  expect(String(decode(Buffer.from(await response.arrayBuffer())))).toBe(html)
})

test('shares one refill, and keeps it stale if a write overtook it', async () => {
  const cache = new PageCache(() => new Date(), pino({enabled: false}))
  const [before, after] = [new Reply(200, 'before', {}), new Reply(200, 'after', {})]
  const slow = Promise.withResolvers()
  const fill = vi.fn(() => slow.promise)
  const early = [1, 2].map(async () => cache.get('/', fill))
  cache.invalidate()
  slow.resolve({reply: before, validUntil: Infinity})
  expect((await Promise.all(early)).every((reply) => reply === before)).toBe(true)
  expect(fill).toHaveBeenCalledOnce()
  expect(await cache.get('/', async () => ({reply: after, validUntil: Infinity}))).toBe(after)
})
