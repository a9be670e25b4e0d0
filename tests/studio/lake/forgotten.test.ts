import {expect, test} from 'vitest'
import {manualClock, PASSWORD, startLake} from './start-lake.ts'

const [FORGOT, LOGIN] = ['/lake/auth/forgot', '/lake/auth/login']
const email = 'editor@example.com'
const NEW = 'fern over stones'

async function start() {
  const clock = manualClock()
  const store = await startLake({now: clock.now})
  const cookie = await store.signInAs('editor')
  const mails = []
  store.lake.mailLinksWith(async (mail) => void mails.push(mail))
  async function ask(address = email) {
    const count = mails.length
    await store.postForm(FORGOT, {email: address})
    await expect.poll(() => mails.length).toBe(count + 1)
    return mails.at(-1).link
  }
  const isSignedIn = () => Boolean(store.lake.userOf({headers: new Headers({cookie})}))
  return {...store, clock, mails, ask, isSignedIn}
}

test('a link works once, and only its use ends the old password and logins', async () => {
  const {postForm, ask, isSignedIn} = await start()
  const [first, second] = [await ask('Editor@Example.com'), await ask()]
  const signIn = async (password) => (await postForm(LOGIN, {email, password})).status
  expect([isSignedIn(), await signIn(PASSWORD), (await fetch(first)).status]).toEqual([
    true,
    303,
    200,
  ])

  expect((await postForm(first, {password: NEW})).status).toBe(303)
  expect([isSignedIn(), await signIn(PASSWORD), await signIn(NEW)]).toEqual([false, 401, 303])
  for (const link of [first, second])
    expect((await postForm(link, {password: PASSWORD})).status).toBe(410)
})

test('a link lasts half an hour', async () => {
  const {clock, ask} = await start()
  const link = await ask()
  clock.advanceMinutes(29)
  expect((await fetch(link)).status).toBe(200)
  clock.advanceMinutes(2)
  expect((await fetch(link)).status).toBe(410)
})

test('known and unknown addresses get one reply, three mails go to a person, and ten tries to a network', async () => {
  const {postForm, mails, url} = await start()
  const replies = []
  for (let tries = 0; tries < 10; tries++) {
    const fields = {email: tries % 2 ? email : 'nobody@example.com'}
    const reply = await postForm(FORGOT, fields, {'x-forwarded-host': 'elsewhere.example'})
    replies.push([reply.status, reply.headers.get('location'), await reply.text()].join())
  }
  expect(new Set(replies).size).toBe(1)
  expect((await postForm(FORGOT, {email})).status).toBe(429)
  expect(mails.map((mail) => [mail.email, new URL(mail.link).origin])).toEqual(
    Array.from({length: 3}, () => [email, url]),
  )
})

test('with no mail server, the page names the command and asks for no address', async () => {
  const {url} = await startLake()
  const html = await (await fetch(url + FORGOT)).text()
  expect([html.includes('pagewright user reset'), html.includes('<form')]).toEqual([true, false])
})

test('an invitation that cannot be mailed says why, and still gives its link', async () => {
  const {lake, client} = await startLake()
  lake.mailLinksWith(() => Promise.reject(new Error('Mailbox full')))
  const body = {email: 'noor@example.com', role: 'contributor'}
  const invited = await client.request({method: 'POST', url: '/accounts/users', body})
  expect(invited).toMatchObject({mailed: false, mailProblem: 'Mailbox full'})
  expect((await fetch(invited.link)).status).toBe(200)
})
