import type {SanityClient, SanityDocument} from '@sanity/client'
import {expect, test} from 'vitest'
import {manualClock, startLake, type TestLake} from './start-lake.ts'

const DAY = 24 * 60

async function documentsAt(client: SanityClient, ids: string, search: string) {
  const url = `/data/history/blog/documents/${ids}?${search}`
  return (await client.request<{documents: SanityDocument[]}>({url})).documents
}

async function transactionIds({api}: TestLake, search: string) {
  const lines = await (await api(`/data/history/blog/transactions/a?${search}`)).text()
  return lines
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line).id)
}

function eventsOf(client: SanityClient, id: string, search = '') {
  const url = `/data/history/blog/events/documents/${id}?${search}`
  return client.request<{events: Record<string, {type: string}[]>; nextCursor: string}>({url})
}

test('every revision can be read back, across snapshots', async () => {
  const client = (await startLake()).lake.createOwnerClient()
  const states: SanityDocument[] = [
    await client.create({_id: 'a', _type: 'note', text: '', list: []}),
  ]
  for (let n = 1; n <= 110; n++) {
    states.push(
      await client
        .patch('a')
        .set({text: 'é'.repeat(n % 3) + n})
        .append('list', [{_key: `k${n}`}])
        .commit(),
    )
  }
  for (const state of states)
    expect(await documentsAt(client, 'a', `revision=${state._rev}`)).toEqual([state])
})

test('a deleted document can be found by time or as it last was, and restored', async () => {
  const clock = manualClock()
  const {client} = await startLake(clock)
  const first = await client.create({_id: 'a', _type: 'note', n: 1})
  clock.advanceMinutes(10)
  const last = await client.patch('a').set({n: 2}).commit()
  await client.delete('a')
  expect(await documentsAt(client, 'a', 'time=2027-01-01T00:05:00Z')).toEqual([first])
  expect(await documentsAt(client, 'a', 'time=2027-01-02T00:00:00Z')).toEqual([])
  expect(await documentsAt(client, 'a,drafts.a', 'lastRevision=true')).toEqual([last])
  expect(await client.create(last)).toMatchObject({n: 2})
})

test('transactions are paged in either direction', async () => {
  const started = await startLake()
  for (const n of [1, 2, 3, 4]) {
    await started.client
      .transaction()
      .transactionId(`t${n}`)
      .createOrReplace({_id: 'a', _type: 'note', n})
      .commit()
    await started.client.create({_type: 'unrelated'})
  }
  expect(await transactionIds(started, 'fromTransaction=t2&limit=2')).toEqual(['t2', 't3'])
  expect(await transactionIds(started, 'toTransaction=t3&reverse=true&limit=2')).toEqual([
    't3',
    't2',
  ])
  expect(await transactionIds(started, 'fromTransaction=&authors=nobody')).toEqual([])
})

test('the timelines of a document and of its draft tell what happened, newest first', async () => {
  const {client} = await startLake()
  const ids = {draftId: 'drafts.a', publishedId: 'a'}
  await client.create({_id: 'drafts.a', _type: 'note'})
  await client.action({actionType: 'sanity.action.document.publish', ...ids})
  await client.patch('a').set({n: 1}).commit()
  await client.action({actionType: 'sanity.action.document.unpublish', ...ids})
  await client.delete('drafts.a')
  const typesOf = async (id: string, search?: string) =>
    (await eventsOf(client, id, search)).events[id]?.map(({type}) => type)
  expect(await typesOf('a')).toEqual([
    'unpublishDocument',
    'updateLiveDocument',
    'publishDocumentVersion',
  ])
  expect(await typesOf('drafts.a', 'limit=3')).toEqual([
    'deleteDocumentVersion',
    'unpublishDocument',
    'createDocumentVersion',
  ])
  const {nextCursor} = await eventsOf(client, 'drafts.a', 'limit=3')
  expect(await typesOf('drafts.a', `nextCursor=${nextCursor}`)).toEqual([
    'publishDocumentVersion',
    'createDocumentVersion',
  ])
})

test('old history is pruned, and what is recent still replays', async () => {
  const clock = manualClock()
  const first = await startLake(clock)
  const old = first.lake.createOwnerClient()
  const created = await old.create({_id: 'a', _type: 'note', n: 0})
  for (let n = 1; n <= 105; n++) await old.patch('a').set({n}).commit()
  await old.create({_id: 'gone', _type: 'note'})
  await old.delete('gone')
  clock.advanceMinutes(91 * DAY)
  const recent = await old.patch('a').set({n: -1}).commit()
  await first.stop()

  const second = await startLake({...clock, dataDir: first.dataDir})
  expect(await documentsAt(second.client, 'a', `revision=${created._rev}`)).toEqual([])
  expect(await documentsAt(second.client, 'gone', 'lastRevision=true')).toEqual([])
  expect(await documentsAt(second.client, 'a', `revision=${recent._rev}`)).toEqual([recent])
  expect(await transactionIds(second, '')).toHaveLength(7)
})

test('private and purged documents have no history', async () => {
  const {client} = await startLake()
  await client.mutate(
    ['private.a', 'drafts.private.a', 'b'].map((_id) => ({create: {_id, _type: 'note'}})),
  )
  await client.action({
    actionType: 'sanity.action.document.delete',
    publishedId: 'b',
    includeDrafts: [],
    purge: true,
  })
  expect(await documentsAt(client, 'private.a,drafts.private.a,b', 'lastRevision=true')).toEqual([])
  expect((await eventsOf(client, 'private.a')).events).toEqual({'private.a': []})
})
