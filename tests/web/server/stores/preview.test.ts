import {createPreviewSecret} from '@sanity/preview-url-secret/create-secret'
import {http} from 'msw'
import {beforeEach, expect, onTestFinished, test, vi} from 'vitest'
import {hero, pageAt} from '../../../support/site.ts'
import {QUERY, storeError, useSanity} from './use-sanity.ts'

const sanity = useSanity()
let site, secret

beforeEach(async () => {
  await sanity.put(pageAt('/test', [hero('Draft')], {_id: 'drafts.page-test'}))
  ;({secret} = await createPreviewSecret(sanity.client(), 'test', 'https://www.example.com/studio'))
  site = await sanity.serve()
})

function exchange(given, pathname = '/preview/test') {
  const query = new URLSearchParams({
    'sanity-preview-secret': given,
    'sanity-preview-pathname': pathname,
  })
  return site.get(`/functions/v1/preview-pass?${query}`)
}
const newPass = async () => (await exchange(secret)).headers.get('set-cookie').split(';')[0]
const statusWith = async (cookie, at = site) =>
  (await at.get('/preview/test', {headers: {cookie}})).status

test("the Studio's secret buys a cookie that shows drafts in any process, under /preview only", async () => {
  const {headers} = await exchange(secret)
  expect(headers.get('location')).toBe('/preview/test')
  expect(headers.get('set-cookie')).toMatch(/HttpOnly; Secure; SameSite=Lax/)
  const init = {headers: {cookie: await newPass()}}
  expect(await (await sanity.serve()).headline('/preview/test', init)).toMatch(/^Draft/)
  expect((await site.get('/test', init)).status).toBe(404)
})

test('a wrong secret buys nothing, and neither does one that cannot be checked', async () => {
  const refused = [await exchange(''), await exchange('wrong')]
  sanity.use(http.get(QUERY, () => storeError(500, 'internalError', 'Something broke')))
  refused.push(await exchange(secret))
  expect(refused.map(({status, headers}) => [status, headers.has('set-cookie')])).toEqual([
    [401, false],
    [401, false],
    [503, false],
  ])
  expect(sanity.logged.join()).not.toContain(secret)
})

test("a cookie that is missing, altered, another site's or old shows nothing", async () => {
  const pass = await newPass()
  const altered = ['', 'pagewright-preview=x', pass.replace('=1', '=9'), pass.slice(0, -1)]
  for (const cookie of altered) expect(await statusWith(cookie)).toBe(401)
  expect(await statusWith(pass, await sanity.serve({SITE_SECRET: 'x'.repeat(32)}))).toBe(401)

  expect(await statusWith(pass)).toBe(200)
  vi.useFakeTimers({toFake: ['Date'], now: Date.now() + 2 * 3_600_000})
  onTestFinished(() => vi.useRealTimers())
  expect(await statusWith(pass)).toBe(401)
})

test('the exchange leads only into the preview', async () => {
  for (const wanted of ['/', '/about', '//example.org/a', '/.//example.org', '/previews'])
    expect((await exchange(secret, wanted)).headers.get('location')).toMatch(/^\/preview(\/|$)/)
})

test('without a token, the preview says what it needs', async () => {
  site = await sanity.serve({SANITY_TOKEN: ''})
  for (const {status, html} of [await exchange(secret), await site.get('/preview/test')])
    expect([status, html]).toEqual([503, expect.stringContaining('SANITY_TOKEN')])
})
