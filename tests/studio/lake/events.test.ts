import {once} from 'node:events'
import {setTimeout as sleep} from 'node:timers/promises'
import {Mutation} from '@sanity/mutator'
import {describe, expect, test} from 'vitest'
import {collect, openSocket} from './collect.ts'
import {startLake} from './start-lake.ts'

const containing = (text: string) => expect.stringContaining(text)

describe('a listener', () => {
  test('hears documents enter, change within and leave its filter', async () => {
    const {client} = await startLake()
    const query = '*[_type == "note" && open == $open] | order(n) [0...1] {n}'
    const {events} = await collect(
      client.listen(query, {open: true}, {events: ['welcome', 'mutation']}),
    )
    const notes = ['a', 'b'].map((_id) => ({create: {_id, _type: 'note', open: true}}))
    await client.mutate<Record<string, unknown>>([...notes, {create: {_type: 'other'}}], {
      transactionId: 't1',
    })
    const {_rev} = await client.patch('a').set({n: 1}).commit()
    await client.patch('a').set({open: false}).commit()
    await expect
      .poll(() => events)
      .toMatchObject([
        {type: 'welcome'},
        {
          documentId: 'a',
          transition: 'appear',
          resultRev: 't1',
          transactionCurrentEvent: 1,
          transactionTotalEvents: 2,
        },
        {documentId: 'b', transition: 'appear', transactionCurrentEvent: 2},
        {transition: 'update', previousRev: 't1', resultRev: _rev, result: {n: 1}},
        {transition: 'disappear'},
      ])
  })

  test('gets mutations from which the Studio arrives at the stored draft', async () => {
    const {client} = await startLake()
    await client.create({_id: 'a', _type: 'note', title: 'One', n: 1})
    const {events} = await collect(client.listen('*', {}, {events: ['welcome', 'mutation']}))
    await client.action({
      actionType: 'sanity.action.document.edit',
      draftId: 'drafts.a',
      publishedId: 'a',
      patch: {inc: {n: 1}},
    })
    await expect.poll(() => events).toHaveLength(2)
    const replayed = new Mutation(JSON.parse(JSON.stringify(events[1]))).apply(null)
    expect(replayed).toEqual(await client.getDocument('drafts.a'))
  })

  test('with a bad query is refused', async () => {
    const {api} = await startLake()
    expect((await api('/data/listen/blog?query=*[')).status).toBe(400)
  })

  test('works in process', async () => {
    const {lake, client} = await startLake()
    const {events} = await collect(
      lake.createClient().listen('*', {}, {events: ['welcome', 'mutation']}),
    )
    await client.create({_id: 'a', _type: 'note'})
    await expect.poll(() => events[1]).toMatchObject({documentId: 'a'})
  })
})

test('live events carry the tags of queries, and cover drafts only on request', async () => {
  const {lake, client} = await startLake()
  const published = await collect(lake.createClient().live.events())
  const withDrafts = await collect(client.live.events({includeDrafts: true}))
  await client.create({_id: 'drafts.a', _type: 'note'})
  await client.create({_id: 'a', _type: 'note'})
  const message = {
    type: 'message',
    tags: (await client.fetch('*', {}, {filterResponse: false})).syncTags,
  }
  await expect.poll(() => withDrafts.events).toMatchObject([{type: 'welcome'}, message, message])
  expect(published.events).toMatchObject([{type: 'welcome'}, message])
})

test('commit listeners run before the write is acknowledged, and cannot fail it', async () => {
  const {lake, client} = await startLake()
  const seen: (readonly string[])[] = []
  lake.onCommit(() => {
    throw new Error('A broken listener')
  })
  const stop = lake.onCommit((ids) => seen.push(ids))
  await client.create({_id: 'a', _type: 'note'})
  stop()
  await client.delete('a')
  expect(seen).toEqual([['a']])
})

test('a write waits for a commit listener that queries the store', async () => {
  const {lake, client} = await startLake()
  const found: unknown[] = []
  lake.onCommit(async (ids) => {
    await sleep(20)
    found.push(await lake.createClient().fetch('*[_id in $ids][0]._type', {ids}))
  })
  await client.create({_id: 'a', _type: 'note'})
  expect(found).toEqual(['note'])
  await client.assets.upload('file', Buffer.from('Hello'), {filename: 'hello.txt'})
  expect(found).toEqual(['note', 'sanity.fileAsset'])
})

test('one socket carries several streams, each of which can be closed', async () => {
  const {url, client, signInAs} = await startLake()
  const {send, messages} = await openSocket(`${url}/lake/streams`, {
    cookie: await signInAs('viewer'),
    origin: url,
  })
  for (const id of [1, 2]) send({type: 'open', id, path: '/lake/v1/data/listen/blog?query=*'})
  await expect
    .poll(() => messages)
    .toContainEqual({type: 'chunk', id: 2, text: containing('event: welcome')})
  send({type: 'close', id: 1})
  await expect.poll(() => messages).toContainEqual({type: 'end', id: 1})
  await client.create({_id: 'a', _type: 'note'})
  await expect
    .poll(() => messages.at(-1))
    .toEqual({type: 'chunk', id: 2, text: containing('"documentId":"a"')})
})

test('the stream socket opens nothing but streams', async () => {
  const {url, signInAs} = await startLake()
  const {send, socket} = await openSocket(`${url}/lake/streams`, {cookie: await signInAs('viewer')})
  send({type: 'open', id: 1, path: '/lake/v1/users/me'})
  expect((await once(socket, 'close'))[0]).toBe(1008)
})

test('presence tells others where someone is, private documents aside, and when they leave', async () => {
  const {url, signInAs} = await startLake()
  const editor = await openSocket(`${url}/lake/v2022-06-30/socket/blog`, {
    cookie: await signInAs('editor'),
  })
  const writer = await openSocket(`${url}/lake/v2022-06-30/socket/blog`, {
    cookie: await signInAs('writer'),
  })
  writer.send({jsonrpc: '2.0', id: '1', method: 'presence_subscribe', params: {}})
  await expect.poll(() => writer.messages).toHaveLength(1)
  const locations = [{documentId: 'home', path: ['title']}, {documentId: 'private.lead'}]
  editor.send({
    jsonrpc: '2.0',
    id: '2',
    method: 'presence_announce',
    params: {data: {sessionId: 's', locations}},
  })
  editor.socket.close()
  await expect
    .poll(() => writer.messages.slice(1))
    .toMatchObject([
      {params: {result: {type: 'state', m: {sessionId: 's', locations: [locations[0]]}}}},
      {params: {result: {type: 'disconnect', m: {session: 's'}}}},
    ])
})

test('streams and sockets end with their login', async () => {
  const {url, api, signInAs} = await startLake()
  const headers = {cookie: await signInAs('editor')}
  const stream = await api('/data/listen/blog?query=*', {headers})
  const closed = once((await openSocket(`${url}/lake/streams`, headers)).socket, 'close')
  await api('/auth/logout', {method: 'POST', headers})
  expect(await stream.text()).toContain('event: welcome')
  expect((await closed)[0]).toBe(1001)
})

test('sockets need a login and our own origin', async () => {
  const {url, signInAs} = await startLake()
  await expect(openSocket(`${url}/lake/streams`, {})).rejects.toThrow('401')
  const foreign = {cookie: await signInAs('editor'), origin: 'https://elsewhere.example'}
  await expect(openSocket(`${url}/lake/streams`, foreign)).rejects.toThrow('403')
  await expect(openSocket(`${url}/lake/v1/socket/blog`, foreign)).rejects.toThrow('403')
})
