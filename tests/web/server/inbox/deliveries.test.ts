import {http, HttpResponse} from 'msw'
import {setupServer} from 'msw/node'
import {afterAll, afterEach, beforeAll, expect, test} from 'vitest'
import {readConfig} from '../../../../web/server/base/config.ts'
import {message, request, useOffice} from '../../../support/use-office.ts'

// Loopback addresses, so that a request which msw failed to catch could reach nothing else.
const PROJECT = 'http://127.0.0.1:54321'
const FUNCTION = `${PROJECT}/functions/v1/submit-form`
const WEBHOOK = 'http://127.0.0.1:54322/hooks/SECRET'

const outside = setupServer()
beforeAll(() => outside.listen())
afterEach(() => outside.resetHandlers())
afterAll(() => outside.close())

const office = useOffice()
const deliver = (env) => office.newWorker(readConfig(env)).run()
const toBackend = (key = 'sb_publishable_1') =>
  deliver({FORMS_BACKEND_URL: PROJECT, FORMS_BACKEND_KEY: key})
const jobOf = (task) => office.client.fetch('*[_type == "job" && task == $task][0]', {task})

function record(url, reply = () => HttpResponse.json({})) {
  const calls = []
  outside.use(
    http.post(url, async (call) => {
      calls.push({
        headers: Object.fromEntries(call.request.headers),
        body: await call.request.json(),
      })
      return reply()
    }),
  )
  return calls
}

test.each([
  ['sb_publishable_1', undefined],
  ['eyJ.legacy.key', 'Bearer eyJ.legacy.key'],
])(
  "gives the Supabase function the form's payload, with the key %s",
  async (key, authorization) => {
    const calls = record(FUNCTION)
    await office.submit(request({page: '/consultation'}))
    await toBackend(key)
    expect(calls.map(({body}) => body)).toEqual([
      {...request(), phone: '', company: '', budget: '', message: ''},
    ])
    expect([calls[0].headers.apikey, calls[0].headers.authorization]).toEqual([key, authorization])
  },
)

test.each([
  [() => HttpResponse.json({error: {message: 'No table'}}), 'waiting', 'answered 200: No table'],
  [
    () => HttpResponse.json({code: 401, message: 'Invalid JWT'}, {status: 401}),
    'waiting',
    'answered 401: Invalid JWT',
  ],
  [() => new HttpResponse('', {headers: {'x-relay-error': 'true'}}), 'waiting', 'answered 200'],
  [
    () => new HttpResponse('channel_is_archived', {status: 410}),
    'failed',
    '410: channel_is_archived',
  ],
  [() => HttpResponse.error(), 'waiting', 'did not answer'],
  [() => HttpResponse.json({error: 'Bad name'}, {status: 400}), 'failed', 'answered 400: Bad name'],
])('records why a delivery did not arrive (%#)', async (reply, state, problem) => {
  record(FUNCTION, reply)
  expect((await office.submit(message())).status).toBe(200)
  await toBackend()
  expect(await jobOf('backend')).toMatchObject({state, problem: expect.stringContaining(problem)})
})

test('retries the webhook until it is taken, and never stores its address', async () => {
  const statuses = [500, 200]
  const calls = record(WEBHOOK, () => new HttpResponse('ok', {status: statuses.shift()}))
  await office.submit(message({message: 'Hi <!channel> & all'}))
  await deliver({LEAD_WEBHOOK_URL: WEBHOOK})
  expect(JSON.stringify(await jobOf('webhook'))).not.toContain('SECRET')
  office.clock.set('2027-01-12T15:31:00Z')
  await deliver({LEAD_WEBHOOK_URL: WEBHOOK})

  expect([(await jobOf('webhook')).state, calls.length]).toEqual(['sent', 2])
  expect(calls[1].body).toEqual(calls[0].body)
  expect(calls[1].body).toMatchObject({
    message: 'Hi <!channel> & all',
    text: expect.stringContaining('Hi &lt;!channel&gt; &amp; all'),
  })
})
