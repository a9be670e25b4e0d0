import {http, HttpResponse} from 'msw'
import sharp from 'sharp'
import {expect, test} from 'vitest'
import {readConfig} from '../../../../web/server/base/config.ts'
import {assetsUrlOf} from '../../../../web/server/stores/hosted/assets.ts'
import {checkAccess} from '../../../../web/server/stores/hosted/check-access.ts'
import {createHostedClient} from '../../../../web/server/stores/hosted/client.ts'
import {uploadedVideo} from '../../../support/media.ts'
import {hero, linkToPage, pageAt} from '../../../support/site.ts'
import {API_HOST, gatewayError, QUERY, storeError, TOKEN, useSanity} from './use-sanity.ts'

const sanity = useSanity()
const publish = (heading, fields) => sanity.put(pageAt('/test', [hero(heading, fields)]))
const SOON = {timeout: 10_000}

/** A process that has `/test` cached, and then hears that its copy is stale. */
async function withStaleCopy(fault) {
  await publish('Good')
  const site = await sanity.serve()
  await site.get('/test')
  let asked = false
  sanity.use(http.all(QUERY, (call) => ((asked = true), fault(call))))
  await publish('Newer')
  return {site, wasAsked: () => asked}
}

test("by default, uses the project's uncached API and Sanity's image CDN", () => {
  const {hosted} = readConfig({SANITY_PROJECT_ID: 'ab12cd34'})
  expect(createHostedClient(hosted).config()).toMatchObject({
    url: 'https://ab12cd34.api.sanity.io/v2025-04-15',
    useCdn: false,
  })
  expect(assetsUrlOf(hosted)).toBe('https://cdn.sanity.io')
})

test.each([TOKEN, ''])(
  'shows each publish, and never a draft, with the token %j',
  async (SANITY_TOKEN) => {
    const site = await sanity.serve({SANITY_TOKEN})
    await sanity.put(pageAt('/test', [hero('Draft')], {_id: 'drafts.page-test'}))
    for (const heading of ['One', 'Two']) {
      await publish(heading)
      await expect.poll(() => site.headline('/test'), SOON).toBe(heading)
    }
    expect(new Set(sanity.calls.map(({headers}) => headers.get('authorization')))).toEqual(
      new Set([SANITY_TOKEN ? `Bearer ${TOKEN}` : null]),
    )
  },
)

test.each([
  ['500', () => storeError(500, 'internalError', 'Something broke')],
  ['503', () => gatewayError(503, 'Service Unavailable', 'No upstream')],
  ['429', () => gatewayError(429, 'Too Many Requests', 'API rate limit exceeded')],
  ['402, over quota', () => gatewayError(402, 'Payment Required', 'Project quota exceeded')],
  ['401, a revoked token', () => gatewayError(401, 'Unauthorized', 'Session not found')],
  ['404, a lost dataset', () => gatewayError(404, 'Dataset not found', 'Dataset "blog" not found')],
  ["200 with a proxy's page", () => HttpResponse.html('<h1>Maintenance</h1>')],
  ['200 with no result', () => HttpResponse.json({})],
  ['a broken connection', () => HttpResponse.error()],
])('on %s, serves the last good page and no false 404, then recovers', async (_name, fault) => {
  const {site, wasAsked} = await withStaleCopy(fault)
  await expect
    .poll(async () => (await site.headline('/test')) === 'Good' && wasAsked(), SOON)
    .toBe(true)
  const others = await Promise.all(['/other', '/healthz'].map((path) => site.get(path)))
  expect(others.map(({status}) => status)).toEqual([503, 200])
  sanity.recover()
  await expect.poll(() => site.headline('/test'), SOON).toBe('Newer')
  expect(sanity.logged.join()).not.toContain(TOKEN)
})

test('while Sanity hangs, serves the last good page, also to a campaign link', async () => {
  const release = Promise.withResolvers()
  const {site, wasAsked} = await withStaleCopy((call) =>
    release.promise.then(() => sanity.answer(call)),
  )
  await expect
    .poll(async () => (await site.headline('/test')) === 'Good' && wasAsked(), SOON)
    .toBe(true)
  expect(await site.headline('/test?utm_source=mail')).toBe('Good')
  release.resolve()
  await expect.poll(() => site.headline('/test'), SOON).toBe('Newer')
})

test('answers an unknown address or a redirect without a request', async () => {
  // With no token there are no workers, whose requests would be counted too.
  const site = await sanity.serve({SANITY_TOKEN: ''})
  await expect.poll(() => publish('Heard').then(() => site.headline('/test')), SOON).toBe('Heard')
  await sanity.put(
    {_id: 'r1', _type: 'redirect', from: '/old/*', to: linkToPage('page-new')},
    {_id: 'r2', _type: 'redirect', from: '/?p=12', to: {href: '/former'}},
  )
  await sanity.put(pageAt('/new', [hero('New')], {formerPaths: ['/former']}))
  await expect.poll(() => site.headline('/new'), SOON).toBe('New')

  sanity.calls.length = 0
  const missing = ['/wp-login.php', '/a/b/c', '/blog/none', '/none.md', '/_social/none.png']
  for (const path of missing) expect((await site.get(path)).status, path).toBe(404)
  const moved = ['/former', '/former.md', '/old/thing', '/?p=12', '/NEW', '/new/']
  for (const path of moved) expect((await site.get(path)).status, path).toBe(301)
  expect(sanity.calls).toEqual([])
})

test('starts during an outage, and is healthy once it has made a page', async () => {
  sanity.use(http.all(QUERY, () => storeError(500, 'internalError', 'Something broke')))
  expect(await checkAccess(sanity.client())).toEqual([expect.stringContaining('did not answer')])
  const site = await sanity.serve()
  expect((await site.get('/healthz')).status).toBe(503)
  sanity.recover()
  expect((await site.get('/healthz')).status).toBe(200)
})

test('at the start, names the variable that Sanity refuses, and says what an empty dataset needs', async () => {
  await expect(checkAccess(sanity.client({SANITY_TOKEN: 'revoked'}))).rejects.toThrow(
    /^SANITY_TOKEN may not read/,
  )
  expect(await checkAccess(sanity.client({SANITY_TOKEN: ''}))).toEqual([
    expect.stringContaining('SANITY_TOKEN is not set'),
    expect.stringMatching(/no pages.*pagewright seed.*If it is private/),
  ])
  await publish('Here')
  expect(await checkAccess(sanity.client())).toEqual([])
  await expect(checkAccess(sanity.client({SANITY_DATASET: 'other'}))).rejects.toThrow(
    'SANITY_DATASET',
  )
})

test('a video and its captions come from the file host, which the player asks by CORS', async () => {
  const video = await uploadedVideo(sanity.dataset)
  await sanity.dataset.create(pageAt('/film', [{_type: 'video', video}]))
  const {html, headers} = await (await sanity.serve()).get('/film')
  expect(/<video[^>]*>/.exec(html)[0]).toMatch(
    new RegExp(`src="${API_HOST}/files/ab12cd34/blog/.* crossorigin="anonymous"`, 'i'),
  )
  expect(headers.get('content-security-policy')).toContain(`media-src 'self' ${API_HOST};`)
})

test('pictures come from the image host, and a social image is never kept without its own', async () => {
  const red = sharp({create: {width: 40, height: 40, channels: 3, background: 'red'}})
  const {_id} = await sanity.dataset.assets.upload('image', await red.png().toBuffer())
  await publish('Pictured', {image: {asset: {_ref: _id}, alt: 'Red'}})
  const site = await sanity.serve()
  const {html, headers} = await site.get('/test')
  expect(html).toContain(`src="${API_HOST}/images/ab12cd34/blog/`)
  expect(headers.get('content-security-policy')).toContain(`img-src 'self' data: ${API_HOST};`)

  const {pathname} = new URL(/property="og:image" content="([^"]+)"/.exec(html)[1])
  sanity.use(http.get(`${API_HOST}/images/*`, () => new HttpResponse(null, {status: 502})))
  expect((await site.get(pathname)).status).toBe(503)
  sanity.recover()
  expect((await site.get(pathname)).headers.get('content-type')).toBe('image/png')
  const fetched = sanity.calls.filter(({url}) => url.pathname.startsWith('/images/'))
  expect(fetched.map((call) => call.headers.has('authorization'))).toEqual([false])
})
