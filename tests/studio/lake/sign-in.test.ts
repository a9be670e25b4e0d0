import {expect, test} from 'vitest'
import {freezeDate} from '../../support/freeze-date.ts'
import {cookieOf, manualClock, PASSWORD, startLake} from './start-lake.ts'

const LOGIN = '/lake/auth/login'
const ada = {name: 'Ada', email: 'Ada@Example.com', password: PASSWORD}
const editor = {email: 'editor@example.com', password: PASSWORD}

test('the setup link creates one administrator, signs them in, and is then spent', async () => {
  const {lake, url, postForm} = await startLake()
  const [replaced = '', link = ''] = [lake.setupLink(), lake.setupLink()]
  expect((await fetch(replaced)).status).toBe(410)
  const replies = await Promise.all([
    postForm(link, ada),
    postForm(link, {...ada, email: 'eve@example.com'}),
  ])
  const [created, late] = replies.toSorted((a, b) => a.status - b.status)
  expect([created?.status, created?.headers.get('location'), late?.status]).toEqual([
    303,
    '/studio',
    410,
  ])
  const request = new Request(url, {headers: {cookie: created ? cookieOf(created) : ''}})
  expect(lake.userOf(request)).toMatchObject({name: 'Ada', role: 'administrator'})
  expect(lake.setupLink()).toBeUndefined()
})

test('a form shows each error at its field, and keeps what was typed but the password', async () => {
  const {lake, postForm} = await startLake()
  const response = await postForm(lake.setupLink() ?? '', {
    name: '"><b>',
    email: 'nope',
    password: 'tiny-one',
  })
  const page = await response.text()
  expect(response.status).toBe(400)
  expect(response.headers.get('content-security-policy')).toContain("default-src 'none'")
  expect(page).toMatch(/id="email-note"[^>]*>Enter an email address/)
  expect(page).toMatch(/id="password-note"[^>]*>Use at least 10/)
  expect(page).toContain('value="&quot;&gt;&lt;b&gt;"')
  expect(page).not.toContain('tiny-one')
})

test("signing in returns to the Studio's page, and never to another site", async () => {
  const {url, postForm, signInAs} = await startLake()
  await signInAs('editor')
  const landing = async (origin: string) =>
    (await postForm(`${LOGIN}?origin=${encodeURIComponent(origin)}`, editor)).headers.get(
      'location',
    )
  expect(await landing(`${url}/studio/structure/page;home?x=1`)).toBe(
    '/studio/structure/page;home?x=1',
  )
  for (const other of [
    'https://elsewhere.example/',
    '/\\elsewhere.example',
    `${url}//elsewhere.example`,
  ]) {
    expect(await landing(other)).toBe('/studio')
  }
})

test('the cookie is hidden from scripts, and secure when the site is', async () => {
  const {postForm, signInAs} = await startLake({siteUrl: 'https://site.example'})
  await signInAs('editor')
  const cookie = (await postForm(LOGIN, editor, {origin: 'https://site.example'})).headers.get(
    'set-cookie',
  )
  expect(cookie?.split('; ')).toEqual(
    expect.arrayContaining(['Path=/', 'HttpOnly', 'Secure', 'SameSite=Lax']),
  )
})

test('guessing is throttled, even in parallel, until the window has passed', async () => {
  const advanceMinutes = freezeDate()
  const {postForm, signInAs} = await startLake()
  await signInAs('editor')
  const guesses = await Promise.all(
    Array.from({length: 12}, () => postForm(LOGIN, {...editor, password: 'wrong'})),
  )
  expect(guesses.filter(({status}) => status === 401)).toHaveLength(10)
  const blocked = await postForm(LOGIN, editor)
  expect([blocked.status, blocked.headers.get('retry-after')]).toEqual([429, '900'])
  advanceMinutes(16)
  expect((await postForm(LOGIN, editor)).status).toBe(303)
})

test('a login ends on sign-out, or after fourteen days', async () => {
  const clock = manualClock()
  const {api, signInAs, postForm} = await startLake(clock)
  const [leaving, staying] = [await signInAs('editor'), cookieOf(await postForm(LOGIN, editor))]
  const statusOf = async (cookie: string) => (await api('/users/me', {headers: {cookie}})).status
  await api('/auth/logout', {method: 'POST', headers: {cookie: leaving}})
  expect([await statusOf(leaving), await statusOf(staying)]).toEqual([401, 200])
  clock.advanceMinutes(14 * 24 * 60)
  expect(await statusOf(staying)).toBe(401)
})

test("writes are taken from the site's address and the request's own host, and no other origin", async () => {
  const {url, api, signInAs, postForm} = await startLake({siteUrl: 'https://site.example'})
  const cookie = await signInAs('editor')
  const write = async (headers: Record<string, string>) =>
    (
      await api('/data/mutate/blog', {
        method: 'POST',
        body: '{"mutations":[]}',
        headers: {cookie, ...headers},
      })
    ).status
  for (const origin of [url, 'https://site.example']) expect(await write({origin})).toBe(200)
  for (const origin of [
    'https://elsewhere.example',
    'http://site.example',
    'http://127.0.0.1',
    'null',
  ]) {
    expect(await write({origin})).toBe(403)
  }
  expect(await write({'sec-fetch-site': 'cross-site'})).toBe(403)
  expect((await postForm(LOGIN, editor, {origin: 'https://elsewhere.example'})).status).toBe(403)
})

test('a bad token is refused even beside a good cookie', async () => {
  const {api, signInAs} = await startLake()
  const headers = {cookie: await signInAs('editor'), authorization: 'Bearer stale'}
  expect((await api('/users/me', {headers})).status).toBe(401)
})
