import {describe, expect, test} from 'vitest'
import {startLake} from './start-lake.ts'

const refusal = (statusCode: number, type: string, details: object = {}) => ({
  statusCode,
  details: {items: [{error: {type, ...details}}]},
})
const nested = (levels: number): unknown => (levels === 0 ? 1 : {a: nested(levels - 1)})

test('a transaction applies every kind of mutation in order, under one revision', async () => {
  const {client} = await startLake()
  await client.create({_id: 'old', _type: 'note'})
  await client
    .transaction()
    .transactionId('first')
    .create({_id: 'a', _type: 'note', count: 1, tags: ['x'], gone: true})
    .createIfNotExists({_id: 'a', _type: 'note', count: 100})
    .patch('a', (patch) =>
      patch.inc({count: 2}).unset(['gone']).append('tags', ['y']).setIfMissing({title: 'A'}),
    )
    .delete('old')
    .commit()
  const time = expect.stringMatching(/^\d{4}-.*Z$/)
  expect(await client.fetch('*')).toEqual([
    {
      _id: 'a',
      _type: 'note',
      _rev: 'first',
      _createdAt: time,
      _updatedAt: time,
      count: 3,
      tags: ['x', 'y'],
      title: 'A',
    },
  ])
})

test('a new document keeps the dates that it is imported with, and may ask for an id prefix', async () => {
  const {client} = await startLake()
  const dates = {_createdAt: '2020-01-01T00:00:00Z', _updatedAt: '2021-01-01T00:00:00Z'}
  const created = await client.create({_id: 'private.', _type: 'note', ...dates})
  expect(created).toMatchObject({_id: expect.stringMatching(/^private\.\w+$/), ...dates})
})

test('of fifty simultaneous claims on one id, one wins and the others leave nothing', async () => {
  const {client} = await startLake()
  const claim = () =>
    client.transaction().create({_type: 'booking'}).create({_id: 'slot', _type: 'claim'}).commit()
  const outcomes = await Promise.allSettled(Array.from({length: 50}, claim))
  const refused = outcomes.flatMap((outcome) =>
    outcome.status === 'rejected' ? [outcome.reason] : [],
  )
  expect(refused).toMatchObject(
    Array.from({length: 49}, () => refusal(409, 'documentAlreadyExistsError')),
  )
  expect(await client.fetch('count(*[_type == "booking"])')).toBe(1)
})

test('a patch against an old revision is refused', async () => {
  const {client} = await startLake()
  const {_rev} = await client.create({_id: 'a', _type: 'note'})
  const patch = () => client.patch('a').ifRevisionId(_rev).set({n: 1}).commit()
  await patch()
  await expect(patch()).rejects.toMatchObject(refusal(409, 'documentRevisionIDDoesNotMatchError'))
})

test('a transaction id commits once, even for private documents', async () => {
  const {client} = await startLake()
  const send = () =>
    client.transaction().transactionId('once').create({_id: 'private.', _type: 'lead'}).commit()
  await send()
  await expect(send()).rejects.toMatchObject({
    statusCode: 409,
    details: {type: 'transactionAlreadyExistsError'},
  })
})

test('a dry run answers as a real one would, and stores nothing', async () => {
  const {client} = await startLake()
  expect(await client.create({_id: 'a', _type: 'note'}, {dryRun: true})).toMatchObject({_id: 'a'})
  expect(await client.fetch('*')).toEqual([])
})

test('array keys are generated on request, and given ones are kept', async () => {
  const {client} = await startLake()
  const options = {autoGenerateArrayKeys: true}
  await client.create({_id: 'a', _type: 'note', rows: [{_key: 'mine', cells: [{n: 1}]}]}, options)
  const {rows} = await client
    .patch('a')
    .append('rows', [{n: 2}])
    .commit(options)
  const _key = expect.any(String)
  expect(rows).toEqual([
    {_key: 'mine', cells: [{_key, n: 1}]},
    {_key, n: 2},
  ])
})

test('patches and deletes can select by query', async () => {
  const {client} = await startLake()
  await client.mutate([1, 2, 3].map((n) => ({create: {_id: `n${n}`, _type: 'note', n}})))
  await client
    .patch({query: '*[n > $n]', params: {n: 1}})
    .inc({n: 10})
    .commit()
  await client.delete({query: '*[n == 13]'})
  expect(await client.fetch('*[].n')).toEqual([1, 12])
})

describe('strong references', () => {
  test('may point at each other within a transaction, but not at nothing', async () => {
    const {client} = await startLake()
    const linked = (_id: string, _ref: string) => ({_id, _type: 'note', to: {_ref}})
    await client.transaction().create(linked('a', 'b')).create(linked('b', 'a')).commit()
    await expect(client.create(linked('c', 'nobody'))).rejects.toMatchObject(
      refusal(409, 'documentReferenceDoesNotExistError', {id: 'c', referenceID: 'nobody'}),
    )
    await client.transaction().delete('a').delete('b').commit()
    expect(await client.fetch('*')).toEqual([])
  })

  test('keep their target until they are weakened', async () => {
    const {client} = await startLake()
    await client.create({_id: 'target', _type: 'note'})
    await client.create({_id: 'source', _type: 'note', links: [{_ref: 'target'}]})
    const held = refusal(409, 'documentHasExistingReferencesError', {referencingIDs: ['source']})
    await expect(client.delete('target')).rejects.toMatchObject(held)
    await expect(client.createOrReplace({_id: 'target', _type: 'other'})).rejects.toMatchObject(
      held,
    )
    await client.patch('source').set({'links[0]._weak': true}).commit()
    await client.delete('target')
    expect(await client.fetch('*[]._id')).toEqual(['source'])
  })
})

test.for<[string, unknown, number]>([
  ['no operation', {}, 400],
  ['an unknown operation', {explode: {}}, 400],
  ['two operations', {create: {_type: 'note'}, delete: {id: 'a'}}, 400],
  ['no type', {create: {_id: 'b'}}, 400],
  ['a bad type', {create: {_type: 'my type'}}, 400],
  ['a bad id', {create: {_id: 'b..c', _type: 'note'}}, 400],
  ['a draft of a draft', {create: {_id: 'drafts.drafts.b', _type: 'note'}}, 400],
  ['a bad date', {create: {_type: 'note', _createdAt: 'soon'}}, 400],
  ['deep nesting', {create: {_type: 'note', deep: nested(33)}}, 400],
  ['a reserved field', {create: {_type: 'note', hasOwnProperty: 1}}, 400],
  ['a patch of the prototype', {patch: {id: 'a', set: {'__proto__.x': 1}}}, 400],
  ['a patch of nothing', {patch: {id: 'nope', set: {n: 1}}}, 404],
  ['a patch of the id', {patch: {id: 'a', set: {_id: 'b'}}}, 400],
  ['a patch of the type', {patch: {id: 'a', unset: ['_type']}}, 400],
  ['a bad path', {patch: {id: 'a', set: {'list[': 1}}}, 400],
  ['a bad text patch', {patch: {id: 'a', diffMatchPatch: {title: 'nonsense'}}}, 400],
  ['counting text', {patch: {id: 'a', inc: {title: 1}}}, 400],
  [
    'an insert at a missing key',
    {patch: {id: 'a', insert: {after: 'list[_key=="x"]', items: [1]}}},
    409,
  ],
  ['a bad query', {delete: {query: '*['}}, 400],
  ['a query for no documents', {delete: {query: '*[].title'}}, 400],
  ['too many bytes', {create: {_type: 'note', text: 'x'.repeat(4_000_001)}}, 413],
])('a transaction with %s is refused whole', async ([, mutation, status]) => {
  const {client, api} = await startLake()
  const stored = await client.create({_id: 'a', _type: 'note', title: 'A', list: []})
  const mutations = [{patch: {id: 'a', set: {title: 'Changed'}}}, mutation]
  const response = await api('/data/mutate/blog', {
    method: 'POST',
    body: JSON.stringify({mutations}),
  })
  expect([response.status, await response.json()]).toMatchObject([
    status,
    {error: {description: expect.any(String)}},
  ])
  expect(await client.fetch('[...*, ...*[title == "Changed"]]')).toEqual([stored])
})

test('a body that is not JSON is refused', async () => {
  const {api} = await startLake()
  expect((await api('/data/mutate/blog', {method: 'POST', body: '{'})).status).toBe(400)
})
