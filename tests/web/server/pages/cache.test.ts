import {brotliDecompressSync, gunzipSync} from 'node:zlib'
import {expect, test, vi} from 'vitest'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {hero, pageAt} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'
import {BULK, holdPages} from './hold-pages.ts'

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

test('a change that could not be read at once is read by a later request', async () => {
  await site.show(hero('Hi'))
  const queries = vi.spyOn(site.client, 'fetch').mockRejectedValue(new Error('The store is down'))
  await site.put({_id: SINGLETON_IDS.siteSettings, _type: 'siteSettings', company: 'Newname'})
  expect((await site.get('/test')).texts('footer')[0]).not.toContain('Newname')
  queries.mockRestore()
  expect((await site.get('/test')).texts('footer')[0]).toContain('Newname')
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
  vi.spyOn(site.client, 'fetch').mockRejectedValue(new Error('The store is down'))
  await site.put(pageAt('/other'))
  expect((await site.get('/test')).texts('h1')).toEqual(['Good'])
  expect((await site.get('/other')).status).toBe(503)
})

test.each([
  ['/blog', 'Failed to load blog posts. Please try again later.'],
  ['/blog/new', 'Failed to load the blog post. Please try again later.'],
])('with no copy of %s, says what did not load', async (path, message) => {
  await site.show(hero('Good'))
  vi.spyOn(site.client, 'fetch').mockRejectedValue(new Error('The store is down'))
  await site.put(pageAt('/other'))
  expect((await site.get(path)).texts('p')).toEqual([message])
})

test('does not bring an unpublished page back when the store fails later', async () => {
  await site.show(hero('Gone'))
  await site.client.delete('page-test')
  expect((await site.get('/test')).status).toBe(404)
  vi.spyOn(site.client, 'fetch').mockRejectedValue(new Error('The store is down'))
  expect((await site.get('/test')).status).toBe(404)
  await site.put(pageAt('/other'))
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

test('visitors share one refill, which stays stale if a write overtook it', async () => {
  await site.put(pageAt('/test', [hero('Before')]), ...BULK)
  const held = holdPages(site.client)
  const early = [site.get('/test'), site.get('/test')]
  await held.asked
  await site.put(pageAt('/test', [hero('After')]))
  expect(held.release()).toBe(1)
  for (const page of await Promise.all(early)) expect(page.texts('h1')).toEqual(['Before'])
  expect((await site.get('/test')).texts('h1')).toEqual(['After'])
})

test('who asks after a write does not wait for an older refill, which then replaces nothing', async () => {
  await site.put(pageAt('/test', [hero('Before')]), ...BULK)
  const held = holdPages(site.client)
  const early = site.get('/test')
  await held.asked
  held.stop()
  expect((await site.show(hero('After'))).texts('h1')).toEqual(['After'])
  held.release()
  await early
  const page = await site.get('/test')
  expect([page.texts('h1'), page.headers.get('cache-status')]).toEqual([
    ['After'],
    'Pagewright; hit',
  ])
})

test('says in Cache-Status where each answer came from', async () => {
  const statusOf = async (init) => (await site.get('/test', init)).headers.get('cache-status')
  const {headers} = await site.show(hero('One'))
  expect(headers.get('cache-status')).toBe('Pagewright; fwd=uri-miss')
  expect(await statusOf()).toBe('Pagewright; hit')
  expect(await statusOf({headers: {'if-none-match': headers.get('etag')}})).toBe('Pagewright; hit')
  await site.put(pageAt('/test', [hero('Two')]))
  expect(await statusOf()).toBe('Pagewright; fwd=stale')
  await site.put(pageAt('/test', [hero('Three')]), ...BULK)
  vi.spyOn(site.client, 'fetch').mockRejectedValue(new Error('The store is down'))
  expect(await statusOf()).toBe('Pagewright; hit; detail=stale')
})
