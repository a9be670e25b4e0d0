import {evaluateSync, parse} from 'groq-js'
import {describe, expect, test} from 'vitest'
import {collect} from './collect.ts'
import {startLake} from './start-lake.ts'

const PRIVATE_IDS = ['drafts.private.lead', 'private.lead', 'versions.r.private.lead']

async function lakeWithLeads() {
  const started = await startLake()
  await started.client.mutate<Record<string, unknown>>([
    {create: {_id: 'page', _type: 'page', lead: {_ref: 'private.lead', _weak: true}}},
    ...PRIVATE_IDS.map((_id) => ({create: {_id, _type: 'lead', from: {_ref: 'page'}}})),
  ])
  return started
}

test.for([
  'GET /data/query/blog?query=*',
  'POST /data/query/blog',
  'GET /data/doc/blog/page',
  'GET /data/export/blog',
  'GET /data/listen/blog?query=*',
  'GET /data/live/events/blog',
  'GET /data/history/blog/documents/page',
  'GET /data/history/blog/transactions/page',
  'GET /data/history/blog/events/documents/page',
  'POST /data/mutate/blog',
  'POST /data/actions/blog',
  'POST /assets/images/blog',
  'GET /users/me',
  'GET /projects/local',
  'GET /accounts/users',
])('%s needs a login or a token', async (route) => {
  const [method, path = ''] = route.split(' ')
  const response = await (await startLake()).api(path, {method, headers: {}})
  expect([response.status, await response.json()]).toMatchObject([401, {errorCode: 'SIO-401-ANF'}])
})

describe.for(['writer', 'viewer'] as const)('a %s', (role) => {
  test('finds no private document by query, reference, id or export', async () => {
    const client = (await (await lakeWithLeads()).clientAs(role)).withConfig({perspective: 'raw'})
    const query = '[*[]._id, *[_type == "lead"], *[references("page")], *[_id == "page"][0].lead->]'
    expect(await client.fetch(query)).toEqual([['page'], [], [], null])
    expect(await client.fetch('*[]._id', {}, {perspective: ['r', 'drafts']})).toEqual(['page'])
    expect(await client.getDocuments(PRIVATE_IDS)).toEqual([null, null, null])
    const exported = await fetch(client.getUrl('/data/export/blog'), {
      headers: {authorization: `Bearer ${client.config().token}`},
    })
    expect(JSON.parse(await exported.text())).toMatchObject({_id: 'page'})
  })

  test('hears nothing of private documents', async () => {
    const started = await lakeWithLeads()
    const client = await started.clientAs(role)
    const live = await collect(client.live.events({includeDrafts: true}))
    const heard = await collect(
      client.listen('*', {}, {events: ['welcome', 'mutation'], includeAllVersions: true}),
    )
    await started.client.patch({query: '*[_type == "lead"]'}).set({n: 1}).commit()
    await started.client.patch({query: '*'}).set({n: 2}).commit()
    await expect
      .poll(() => heard.events.slice(1))
      .toMatchObject([{documentId: 'page', transactionTotalEvents: 1}])
    await expect.poll(() => live.events).toHaveLength(2)
  })

  test('cannot write a private document, whether or not it exists', async () => {
    const client = await (await lakeWithLeads()).clientAs(role)
    for (const _id of [...PRIVATE_IDS, 'private.new']) {
      await expect(client.createIfNotExists({_id, _type: 'lead'})).rejects.toMatchObject({
        statusCode: 403,
      })
      await expect(client.delete(_id)).rejects.toMatchObject({statusCode: 403})
    }
  })
})

describe('a document for administrators', () => {
  const IDS = ['drafts.private.admin.a', 'private.admin.a', 'versions.r.private.admin.a']

  async function withSecrets() {
    const started = await startLake()
    await started.client.mutate<Record<string, unknown>>([
      {create: {_id: 'private.note', _type: 'note', to: {_ref: 'private.admin.a', _weak: true}}},
      ...IDS.map((_id) => ({create: {_id, _type: 'key', word: 'hush'}})),
    ])
    const as = async (role) => (await started.clientAs(role)).withConfig({perspective: 'raw'})
    return {api: started.api, admin: await as('administrator'), editor: await as('editor')}
  }

  test('is not found by an editor, even just after an administrator asked the same', async () => {
    const {api, admin, editor} = await withSecrets()
    const query =
      '[count(*[word == "hush"]), *[_type == "key"].word, *[_type == "note"][0].to->word]'
    for (let asked = 0; asked < 3; asked++) {
      expect(await admin.fetch(query)).toEqual([3, ['hush', 'hush', 'hush'], 'hush'])
      expect(await editor.fetch(query)).toEqual([0, [], null])
    }
    const headers = {authorization: `Bearer ${editor.config().token}`}
    for (const path of [
      `/data/doc/blog/${IDS.join()}`,
      '/data/export/blog',
      `/data/history/blog/documents/${IDS.join()}?lastRevision=true`,
      `/data/history/blog/transactions/${IDS.join()}?effectFormat=mendoza`,
    ]) {
      const response = await api(path, {headers})
      expect([response.status, await response.text()]).toEqual([
        200,
        expect.not.stringContaining('hush'),
      ])
    }
  })

  test('is neither heard of nor changed by an editor, as their grants say', async () => {
    const {admin, editor} = await withSecrets()
    const heard = await collect(
      editor.listen('*', {}, {events: ['welcome', 'mutation'], includeAllVersions: true}),
    )
    await admin.patch({query: '*'}).set({n: 1}).commit()
    await expect
      .poll(() => heard.events.slice(1))
      .toMatchObject([{documentId: 'private.note', transactionTotalEvents: 1}])

    for (const _id of [...IDS, 'private.admin.new'])
      await expect(editor.createOrReplace({_id, _type: 'key'})).rejects.toThrow(
        'Only administrators',
      )
    await editor.delete({query: '*[_type == "key"]'})
    const dataset = await admin.fetch('*')
    expect(dataset).toHaveLength(4)
    for (const {filter} of await editor.request({url: '/projects/local/datasets/blog/acl'}))
      expect(evaluateSync(parse(`*[${filter}]._id`), {dataset}).data).toEqual(['private.note'])
  })
})

test('errors tell a writer nothing about private documents', async () => {
  const started = await lakeWithLeads()
  const writer = await started.clientAs('writer')
  await expect(writer.delete('page')).rejects.toMatchObject({
    statusCode: 409,
    responseBody: expect.not.stringContaining('private'),
  })
  await expect(writer.create({_type: 'page', to: {_ref: 'private.lead'}})).rejects.toThrow(
    'does not exist',
  )
  await writer.delete({query: '*[_type == "lead"]'})
  expect(await started.client.getDocuments(PRIVATE_IDS)).not.toContain(null)
})

test.for([
  ['administrator', 4, true, 200],
  ['editor', 4, true, 403],
  ['writer', 1, true, 403],
  ['viewer', 1, false, 403],
] as const)(
  'the grants of %s say what the store enforces',
  async ([role, readable, writes, accountsStatus]) => {
    const started = await lakeWithLeads()
    const client = (await started.clientAs(role)).withConfig({perspective: 'raw'})
    const [grant, toWrite] = await client.request<{filter: string; permissions: string[]}[]>({
      url: '/projects/local/datasets/blog/acl',
    })
    const dataset = await started.client.fetch('*', {}, {perspective: 'raw'})
    expect(evaluateSync(parse(`count(*[${grant?.filter}])`), {dataset}).data).toBe(readable)
    expect(await client.fetch('count(*)')).toBe(readable)
    expect(toWrite?.permissions.includes('update') ?? false).toBe(writes)
    const attempts = await Promise.allSettled([
      client.create({_type: 'page'}),
      client.assets.upload('file', Buffer.from('a')),
    ])
    expect(attempts.map(({status}) => status === 'fulfilled')).toEqual([writes, writes])
    const headers = {authorization: `Bearer ${client.config().token}`}
    for (const path of ['/accounts/users', '/accounts/tokens'])
      expect((await started.api(path, {headers})).status).toBe(accountsStatus)
  },
)

test('an export leaves secrets out, and can be limited to types', async () => {
  const {client, api} = await lakeWithLeads()
  await client.create({_id: 'drafts.s', _type: 'sanity.previewUrlSecret', secret: 'hush'})
  await client.create({_id: 'secrets.plugin', _type: 'settings', key: 'hush'})
  const everything = await (await api('/data/export/blog')).text()
  expect(
    everything
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)._type),
  ).toEqual(['lead', 'page', 'lead', 'lead'])
  expect(await (await api('/data/export/blog?types=page')).json()).toMatchObject({_id: 'page'})
})
