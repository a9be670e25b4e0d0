import {expect, test} from 'vitest'
import {hero, pageAt} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite()
const settings = (fields) => ({_id: 'pagewright-site-settings', _type: 'siteSettings', ...fields})

test('serves a page at any depth, with its parents as breadcrumbs', async () => {
  await site.put(pageAt('/a', [], {title: 'Top'}), pageAt('/a/b/c', [hero('Deep')], {title: 'C'}))
  const page = await site.get('/a/b/c')
  expect(page.status).toBe(200)
  expect(page.texts('h1')).toEqual(['Deep'])
  expect(page.texts('[aria-label=Breadcrumb] > :is(a, span)')).toEqual(['Top', 'C'])
})

test('answers an unknown path with 404 and noindex, even in an empty dataset', async () => {
  const page = await site.get('/nope')
  expect(page.status).toBe(404)
  expect(page.texts('h1')).toEqual(['Oops! Page not found'])
  expect(page.attributes('head meta[name=robots]', 'content')).toEqual(['noindex,nofollow'])
  expect(page.attributes('link[rel=canonical]', 'href')).toEqual([])
})

test('can show a chosen page at unknown paths, still as a 404', async () => {
  await site.put(
    pageAt('/services', [hero('What we do')]),
    settings({notFoundPage: {_ref: 'page-services', _weak: true}}),
  )
  const page = await site.get('/nope')
  expect([page.status, page.texts('h1')]).toEqual([404, ['What we do']])
  expect(page.html).toContain('noindex')
})

test.each([
  ['a draft', {_id: 'drafts.page-x'}],
  ['a private document', {_id: 'private.page-x'}],
  ['an id with a dot', {_id: 'page.x'}],
  ['a foreign page with no kind', {kind: undefined}],
  ['a foreign page of an unknown kind', {kind: 'landing'}],
])('does not route %s', async (_name, fields) => {
  await site.put(pageAt('/x', [hero('Secret')], fields))
  const page = await site.get('/x')
  expect(page.status).toBe(404)
  expect(page.html).not.toContain('Secret')
})

test('always serves the older of two pages with one path', async () => {
  await site.put(pageAt('/x', [hero('First')], {_id: 'z'}))
  site.clock.set('2027-02-01T00:00:00Z')
  await site.put(pageAt('/x', [hero('Second')], {_id: 'a'}))
  expect((await site.get('/x')).texts('h1')).toEqual(['First'])
})

test.each(['/About', '/about/', '//about', '/%61bout'])(
  'redirects %s to its one form',
  async (path) => {
    await site.put(pageAt('/about'))
    const {status, headers} = await site.get(`http://localhost${path}?utm_source=x`)
    expect([status, headers.get('location')]).toEqual([301, '/about?utm_source=x'])
  },
)

test('redirects a former path in one hop, unless a live page has it', async () => {
  await site.put(pageAt('/new', [], {formerPaths: ['/old', '/older', '/new']}), pageAt('/older'))
  expect((await site.get('/OLD/')).headers.get('location')).toBe('/new')
  expect((await site.get('/older')).status).toBe(200)
  expect((await site.get('/new')).status).toBe(200)
})

test.each(['/%E0%A4%A', '/"]{x}', '/%00', '/_view'])(
  'answers the odd path %s with 404',
  async (path) => {
    expect((await site.get(path)).status).toBe(404)
  },
)

test('refuses an endless path and a PUT', async () => {
  expect((await site.get(`/${'a/'.repeat(2000)}`)).status).toBe(414)
  expect((await site.get('/', {method: 'PUT'})).status).toBe(405)
})

test('has one title, description and canonical link, in the head, whatever the Host', async () => {
  await site.put(
    settings({company: 'Acme'}),
    pageAt('/about', [hero('Hi')], {title: 'About {company}', summary: 'word '.repeat(60)}),
  )
  const page = await site.get('http://other.example/about')
  expect(page.texts('head title')).toEqual(['About Acme | Acme'])
  expect(page.attributes('head [rel=canonical]', 'href')).toEqual(['https://www.example.com/about'])
  expect(page.attributes('[name=description]', 'content')).toEqual([`${'word '.repeat(30)}word…`])
})

test('gives a page with no heading of its own its title as the h1', async () => {
  expect((await site.show()).texts('h1')).toEqual(['Page at /test'])
  expect((await site.show(hero('One'), hero('Two'))).texts('h1')).toEqual(['One'])
})

test("serves a page's view as JSON", async () => {
  await site.show(hero('Hello'))
  expect(JSON.parse((await site.get('/_view/test')).html)).toMatchObject({
    build: expect.any(String),
    view: {route: {path: '/test', sections: [{heading: 'Hello'}]}},
  })
  expect(JSON.parse((await site.get('/_view/TEST')).html).redirect).toBe('/test')
})
