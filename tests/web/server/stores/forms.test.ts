import {http, HttpResponse} from 'msw'
import {expect, test} from 'vitest'
import {message, request} from '../../../support/use-office.ts'
import {gatewayError, MUTATE, storeError, useSanity} from './use-sanity.ts'

const sanity = useSanity()
const BACKEND = {FORMS_BACKEND_URL: 'http://127.0.0.1:54321', FORMS_BACKEND_KEY: 'sb_publishable_1'}
const FUNCTION = `${BACKEND.FORMS_BACKEND_URL}/functions/v1/submit-form`
const leads = () => sanity.dataset.fetch('*[_type == "lead"]._id')
const tooMany = () =>
  gatewayError(429, 'Too Many Requests', 'API rate limit exceeded', {'retry-after': '0.05'})

test('a lead is stored under an id that a public dataset hides, after a 429 too', async () => {
  const site = await sanity.serve()
  sanity.use(http.post(MUTATE, tooMany, {once: true}))
  expect(await site.submit(message())).toEqual({status: 200, success: true})
  expect(await leads()).toEqual([expect.stringMatching(/^private\./)])
  expect(await sanity.dataset.fetch('count(*[_id in path("*")])')).toBe(0)
})

test.each([
  [
    'a token that may only read',
    () =>
      storeError(403, 'mutationError', 'Insufficient permissions; permission "create" required'),
  ],
  [
    'the attribute limit',
    () =>
      storeError(
        400,
        'validationError',
        'Total attribute/datatype count 2001 exceeds limit of 2000',
      ),
  ],
  ['a lasting 429', tooMany],
])('a form refused for %s is not called sent', async (_name, fault) => {
  const site = await sanity.serve()
  sanity.use(http.post(MUTATE, fault))
  expect(await site.submit(message())).toMatchObject({
    status: 503,
    error: {message: expect.stringContaining('try again')},
  })
  expect(sanity.logged.join()).toMatch(/could not be handled.*(permission|limit)/)
})

test('a write whose reply was lost is stored once, though the visitor sends it to another process', async () => {
  const [first, second] = [await sanity.serve(), await sanity.serve()]
  const loseReply = (call) =>
    sanity.answer(call).then(() => gatewayError(502, 'Bad Gateway', 'Upstream closed'))
  sanity.use(http.post(MUTATE, loseReply, {once: true}))
  expect((await first.submit(message())).status).toBe(503)
  expect((await second.submit(message())).status).toBe(200)
  expect(await leads()).toHaveLength(1)
})

test('without a token, a form says where to write instead, and no private link is called invalid', async () => {
  await sanity.put({
    _id: 'pagewright-site-settings',
    _type: 'siteSettings',
    email: 'hello@example.com',
  })
  const site = await sanity.serve({SANITY_TOKEN: ''})
  const {status, error} = await site.submit(message())
  expect([status, error.message]).toEqual([
    503,
    expect.stringContaining('write to hello@example.com'),
  ])
  expect((await site.get('/my/booking/abc')).status).toBe(503)
})

test('without a token, leads go straight to the forms backend, whose failure is shown', async () => {
  const received = []
  sanity.use(
    http.post(FUNCTION, async (call) =>
      HttpResponse.json(received.push(await call.request.json())),
    ),
  )
  const site = await sanity.serve({SANITY_TOKEN: '', ...BACKEND})
  const {days} = JSON.parse((await site.get('/functions/v1/slots')).html)
  const preferredDate = Object.keys(days).at(-2)
  const forms = [
    message(),
    request({preferredDate}),
    request({preferredDate: '2020-01-01'}),
    message({email: 'nobody'}),
    {formType: 'newsletter', email: 'jordan@example.com'},
  ]
  const statuses = []
  for (const form of forms) statuses.push((await site.submit(form)).status)
  expect(statuses).toEqual([200, 200, 400, 400, 503])
  expect(received).toMatchObject(forms.slice(0, 2))

  sanity.use(http.post(FUNCTION, () => HttpResponse.json({error: 'No table'})))
  expect((await site.submit(message())).status).toBe(503)
  expect(sanity.calls.filter(({url}) => url.pathname.includes('/mutate/'))).toEqual([])
})
