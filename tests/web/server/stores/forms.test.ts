import {en} from '../../../../schemas/languages/catalogues/en.ts'
import {CONTACT_FORM_ID, contactFormIn} from '../../../../schemas/forms/standard-forms.ts'
import {http, HttpResponse} from 'msw'
import {expect, test} from 'vitest'
import {storeFailure} from '../../../../seed/datasets/doctor/check-store.ts'
import {message, request} from '../../../support/use-office.ts'
import {API_HOST, gatewayError, MUTATE, QUERY, storeError, useSanity} from './use-sanity.ts'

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
    request({projectType: 'other', preferredDate}),
    request({projectType: 'other', preferredDate: '2020-01-01'}),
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

test('without a token, answers that the backend has no field for go in the message', async () => {
  const received = []
  sanity.use(
    http.post(FUNCTION, async (call) =>
      HttpResponse.json(received.push(await call.request.json())),
    ),
  )
  const order = {_key: 'order', _type: 'textField', code: 'order', label: 'Order number'}
  await sanity.put({
    _id: CONTACT_FORM_ID,
    _type: 'form',
    fields: [...contactFormIn(en).fields, order],
  })
  const site = await sanity.serve({SANITY_TOKEN: '', ...BACKEND})
  await site.submit(message({form: CONTACT_FORM_ID, message: 'It broke.', order: '17'}))
  expect(received).toEqual([message({message: 'It broke.\n\nOrder number: 17'})])
})

test('while queries lag behind writes, a repeat succeeds and a lost slot is called taken', async () => {
  const site = await sanity.serve()
  const {days} = JSON.parse((await site.get('/functions/v1/slots')).html)
  const wanted = request({projectType: 'other', preferredDate: Object.keys(days).at(-2)})
  await site.submit(wanted)
  for (const [form, status] of [
    [wanted, 200],
    [{...wanted, email: 'late@example.com'}, 409],
  ]) {
    let conflicts = 0
    sanity.use(
      http.post(MUTATE, async (call) => {
        const reply = await sanity.answer(call)
        if (reply.status === 409) conflicts++
        return reply
      }),
      http.get(QUERY, ({request: {url}}) => {
        const isBehind =
          conflicts < 3 &&
          /^\*\[_type == "lead"|"slotClaim"/.test(new URL(url).searchParams.get('query'))
        return isBehind ? HttpResponse.json({result: []}) : undefined
      }),
    )
    expect([(await site.submit(form)).status, conflicts]).toEqual([status, 3])
    sanity.recover()
  }
  expect(await leads()).toHaveLength(1)
})

test('a spent quota is named by /healthz and by doctor', async () => {
  const site = await sanity.serve()
  sanity.use(
    http.all(`${API_HOST}/*`, () => gatewayError(402, 'Payment Required', 'Quota exceeded')),
  )
  await site.submit(message())
  expect(await site.get('/healthz')).toMatchObject({
    status: 200,
    html: expect.stringContaining('quota is spent'),
  })
  const refusal = await sanity
    .client()
    .fetch('1')
    .catch((error) => error)
  expect(storeFailure(refusal, {hosted: {}}).message).toContain('quota is spent')
  sanity.recover()
  await site.submit(message())
  expect((await site.get('/healthz')).html).toBe('ok')
})
