import {http, HttpResponse} from 'msw'
import {expect, onTestFinished, test} from 'vitest'
import {ChangeCheck} from '../../../../web/server/stores/hosted/change-check.ts'
import {followChanges} from '../../../../web/server/stores/hosted/follow-changes.ts'
import {hero, pageAt} from '../../../support/site.ts'
import {CHUNKED, gatewayError, LISTEN, QUERY, storeError, useSanity} from './use-sanity.ts'

const sanity = useSanity()
const NEVER = 3_600_000
const SOON = {timeout: 10_000}
const WELCOME = ['welcome', {listenerName: 'abc'}]

/** Makes each connection send these events and then stay open, saying nothing. */
function streamSends(...events) {
  const opened = []
  const text = events
    .map(([name, data]) => `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`)
    .join('')
  sanity.use(
    http.get(LISTEN, ({request}) => {
      opened.push(new URL(request.url))
      const body = new ReadableStream({start: (stream) => stream.enqueue(Buffer.from(text))})
      return new HttpResponse(body, {headers: {'content-type': 'text/event-stream', ...CHUNKED}})
    }),
  )
  return opened
}

function follow(timing) {
  const told = []
  const follower = {
    documentsChanged: (ids) => told.push(...ids),
    anythingChanged: () => told.push('anything'),
  }
  const rarely = {calmCheckMs: NEVER, checkMs: NEVER, quietMs: NEVER, retryMs: 10, settleMs: 10}
  onTestFinished(
    followChanges(sanity.client(), follower, sanity.log, {...rarely, gatherMs: 1, ...timing}),
  )
  return told
}

test('hears of published documents, leads, jobs and schedules, and not of drafts or subscribers', async () => {
  const told = follow()
  await expect.poll(() => told, SOON).toEqual(['anything'])
  const ids = [
    'drafts.a',
    'private.subscriber.a',
    'a',
    'private.lead.a',
    'private.job.a.b',
    'schedule.a',
  ]
  for (const _id of ids) await sanity.put({_id, _type: 'thing'})
  await expect.poll(() => told, SOON).toEqual(['anything', ...ids.slice(2)])
})

test('tells again of a change that queries could not see yet', async () => {
  const opened = streamSends(WELCOME, ['mutation', {documentId: 'a', visibility: 'transaction'}])
  const told = follow()
  await expect.poll(() => told, SOON).toEqual(['anything', 'a', 'a'])
  expect(opened[0].searchParams.get('visibility')).toBe('query')
})

test('tells of changes that arrive together at once, and of each document once', async () => {
  const events = ['a', 'b', 'a'].map((documentId) => [
    'mutation',
    {documentId, visibility: 'query'},
  ])
  streamSends(WELCOME, ...events)
  const told = []
  const follower = {documentsChanged: (ids) => told.push(ids), anythingChanged: () => {}}
  onTestFinished(followChanges(sanity.client(), follower, sanity.log, {gatherMs: 500}))
  await expect.poll(() => told, SOON).toEqual([['a', 'b']])
})

test.each([
  ['disconnect', {reason: 'The listener has lived for 30 minutes'}],
  ['channelError', {message: 'Internal error'}],
])('after a %s, listens again and assumes that it missed something', async (name, data) => {
  streamSends([name, data])
  const told = follow()
  await expect.poll(() => told, SOON).toContain('anything')
  sanity.recover()
  await expect
    .poll(() => sanity.put({_id: 'a', _type: 'thing'}).then(() => told), SOON)
    .toContain('a')
})

test('gives up a silent stream for a new one, and expires the caches', async () => {
  const opened = streamSends()
  const told = follow({quietMs: 200})
  await expect.poll(() => opened.length, SOON).toBeGreaterThan(1)
  expect(told).toContain('anything')
})

test('with the stream refused, finds changes by asking, and only real ones', async () => {
  sanity.use(http.get(LISTEN, () => gatewayError(403, 'Forbidden', 'Too many listeners')))
  await sanity.put({_id: 'a', _type: 'thing'})
  const told = follow({checkMs: 20, retryMs: NEVER})
  async function toldAfterChecks() {
    const before = sanity.calls.length
    await expect.poll(() => sanity.calls.length, SOON).toBeGreaterThan(before + 3)
    return told.splice(0)
  }
  await toldAfterChecks()
  expect(await toldAfterChecks()).toEqual([])
  await sanity.put({_id: 'a', _type: 'thing', edited: true})
  expect(await toldAfterChecks()).toEqual(['anything'])
  await sanity.dataset.delete('a')
  expect(await toldAfterChecks()).toEqual(['anything'])

  sanity.use(http.get(QUERY, () => storeError(500, 'internalError', 'Something broke')))
  await expect.poll(() => told, SOON).toContain('anything')
})

const checksSoFar = () => sanity.calls.filter(({url}) => url.pathname.includes('/query/')).length

async function afterChecks(count) {
  const before = checksSoFar()
  await expect.poll(checksSoFar, SOON).toBeGreaterThanOrEqual(before + count)
}

test('a check suspects nothing of changes that were heard, and notices any other', async () => {
  const changes = new ChangeCheck(sanity.client())
  async function write(_id, transition) {
    const {transactionId} = await sanity.put({_id, _type: 'thing', edition: Math.random()})
    if (transition) changes.hear({documentId: _id, resultRev: transactionId, transition})
  }
  expect(await changes.missedAny()).toBe(true)
  await write('a', 'appear')
  await write('a', 'update')
  expect(await changes.missedAny()).toBe(false)
  await write('a')
  await write('b', 'appear')
  expect(await changes.missedAny()).toBe(true)
  expect(await changes.missedAny()).toBe(false)
  await sanity.dataset.delete('a')
  await write('c', 'appear')
  expect(await changes.missedAny()).toBe(true)
})

test('a stream that is open and misses a change is found out, and replaced', async () => {
  const opened = streamSends(WELCOME)
  const told = follow({calmCheckMs: 20})
  await afterChecks(3)
  expect([told, opened.length]).toEqual([['anything'], 1])
  await sanity.put({_id: 'private.job.a.b', _type: 'thing'})
  await expect.poll(() => opened.length, SOON).toBe(2)
  await afterChecks(3)
  expect(told).toEqual(['anything', 'anything'])
})

test('a job that comes due later is taken up at its moment, with nothing else to wake the outbox', async () => {
  await sanity.serve()
  await sanity.put({
    _id: 'private.job.a.b',
    _type: 'job',
    state: 'waiting',
    channel: 'mail',
    dueAt: new Date(Date.now() + 1000).toISOString(),
  })
  await expect
    .poll(() => sanity.dataset.fetch('*[_type == "job"][0].problem'), SOON)
    .toContain('No mail server')
})

test('of two processes, one publishes a scheduled version, and both show it', async () => {
  const sites = [await sanity.serve(), await sanity.serve()]
  const draft = await sanity.dataset.create(pageAt('/p', [hero('On time')], {_id: 'drafts.p'}))
  await sanity.put({
    _id: 'schedule.p',
    _type: 'pagewright.schedule',
    document: 'p',
    publishAt: new Date(Date.now() + 300).toISOString(),
    version: JSON.stringify(draft),
    draftRevision: draft._rev,
  })
  for (const site of sites) await expect.poll(() => site.headline('/p'), SOON).toBe('On time')
  expect(
    await sanity.dataset.fetch('*[_type != "pagewright.addresses"]._id', {}, {perspective: 'raw'}),
  ).toEqual(['p'])
})
