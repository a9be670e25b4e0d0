import {readFileSync} from 'node:fs'
import {join} from 'node:path'
import {http, HttpResponse} from 'msw'
import {setupServer} from 'msw/node'
import {afterAll, afterEach, beforeAll, expect, test} from 'vitest'
import {examine} from '../../../seed/datasets/doctor/examine.ts'
import {exportDataset} from '../../../seed/datasets/export/export-dataset.ts'
import {importDataset} from '../../../seed/datasets/import/import-dataset.ts'
import {readConfig} from '../../../web/server/base/config.ts'
import {createHostedClient} from '../../../web/server/stores/hosted/client.ts'
import {startLake, temporaryFolder} from '../../studio/lake/start-lake.ts'
import {model} from '../../support/model.ts'
import {ndjson, ref, save, saveDocuments} from './files.ts'
import {item, wxr} from './moving/wxr.ts'

// A loopback address, so that a request which msw failed to catch could reach nothing else.
const API = 'http://127.0.0.1:4199'
const sanity = setupServer()
beforeAll(() => sanity.listen())
afterEach(() => sanity.resetHandlers())
afterAll(() => sanity.close())

/** A hosted project. A real store answers whatever a test does not. */
async function openProject(role = 'editor', variables = {}) {
  sanity.use(http.all('*', () => HttpResponse.error()))
  const {lake, tokenFor} = await startLake()
  const forward = async (request) => {
    const {method, headers, url} = request
    const body = method === 'GET' ? undefined : await request.arrayBuffer()
    const forwarded = new Request(url.replace(API, `${API}/lake`), {method, headers, body})
    return lake.fetch(forwarded, {address: 'test'})
  }
  sanity.use(http.all(`${API}/*`, ({request}) => forward(request)))
  const config = readConfig({
    SANITY_PROJECT_ID: 'ab12cd34',
    SANITY_API_HOST: API,
    SANITY_TOKEN: await tokenFor(role),
    ...variables,
  })
  return {config, forward, lake, client: createHostedClient(config.hosted)}
}

const failure = (status) =>
  HttpResponse.json(
    {error: {description: `Failed with ${status}`}},
    {status, headers: {'retry-after': '0'}},
  )
const onMutate = (answer) => sanity.use(http.post(`${API}/:version/data/mutate/blog`, answer))

const body = 'x'.repeat(200_000)
const circle = ['a', 'b', 'c'].map((_id, n, ids) => ({
  _id,
  _type: 'note',
  body,
  next: ref(ids[(n + 1) % 3]),
}))

test('an import outlasts a rate limit, an outage and a lost reply, applying nothing twice', async () => {
  const {client, forward, lake} = await openProject()
  const commits = []
  lake.onCommit((ids) => commits.push(...ids))
  const mishaps = [
    () => failure(429),
    () => failure(503),
    (request) => forward(request).then(() => failure(504)),
  ]
  onMutate(({request}) => mishaps.shift()?.(request))
  await importDataset(client, saveDocuments({_id: 'a', _type: 'note'}), {model, replace: true})
  expect([mishaps, commits]).toEqual([[], ['a']])
})

test('an import that is cut off is finished by running it again', async () => {
  const {client} = await openProject()
  const file = saveDocuments(...circle)
  let left = 2
  onMutate(() => (left-- === 0 ? failure(403) : undefined))
  await expect(importDataset(client, file, {model})).rejects.toThrow(
    /Failed with 403.*again to finish/s,
  )
  expect(await importDataset(client, file, {model})).toMatchObject({created: ['note'], kept: 2})
  expect(await client.fetch('*.next')).toEqual(['b', 'c', 'a'].map(ref))
})

test('an export skips system documents, and fails whole if the stream reports an error', async () => {
  const {client} = await openProject()
  const file = join(temporaryFolder(), 'site.ndjson')
  const lines = [
    {_id: 'a', _type: 'note'},
    {_id: '_.groups.all', _type: 'system.group'},
  ]
  sanity.use(http.get(`${API}/:version/data/export/blog`, () => new Response(ndjson(...lines))))
  await exportDataset(client, file)
  lines.unshift({_id: 'new', _type: 'note'})
  lines.push({error: 'Timed out'})
  await expect(exportDataset(client, file, {overwrite: true})).rejects.toThrow('Timed out')
  expect(readFileSync(file, 'utf8')).toBe('{"_id":"a","_type":"note"}\n')
})

async function diagnose({client, config}) {
  const connect = () => Promise.resolve({client, close: () => Promise.resolve()})
  const findings = await Array.fromAsync(examine(connect, () => config))
  return Object.fromEntries(
    findings.map(([subject, {level, message}]) => [subject, `${level}: ${message}`]),
  )
}

test.each([
  [{allowed: true, withCredentials: true}, /^ok/],
  [{allowed: true, withCredentials: false}, /^failed: Staff cannot sign in/],
  [{allowed: false, withCredentials: false}, /^failed: .*Add https:\/\/www.example.com, with cred/],
])('doctor reads the CORS reply %j', async (result, verdict) => {
  const project = await openProject('editor', {SITE_URL: 'https://www.example.com'})
  sanity.use(
    http.get(`${API}/:version/check/cors`, ({request}) =>
      request.headers.get('origin') === 'https://www.example.com'
        ? Response.json({result})
        : failure(400),
    ),
  )
  const {CORS, Token} = await diagnose(project)
  expect([CORS, Token]).toEqual([expect.stringMatching(verdict), expect.stringMatching(/^ok/)])
  expect(await project.client.fetch('count(*)')).toBe(0)
})

test.each([
  ['viewer', {}, 'Token', 'failed: SANITY_TOKEN cannot store an enquiry'],
  ['editor', {SANITY_TOKEN: 'revoked'}, 'Store', 'failed: SANITY_TOKEN is refused'],
  ['editor', {SANITY_TOKEN: ''}, 'Store', 'failed: SANITY_TOKEN is needed'],
  ['editor', {SANITY_DATASET: 'other'}, 'Store', 'Check SANITY_DATASET'],
  ['editor', {}, 'Store', '"pagewright seed"'],
])('doctor, as %s with %j, names what to mend', async (role, variables, subject, advice) => {
  expect((await diagnose(await openProject(role, variables)))[subject]).toContain(advice)
})

test('a WordPress export moves into a hosted dataset, and a second run adds nothing', async () => {
  const {client} = await openProject()
  const file = save({'site.xml': wxr([item(1), item(2, {status: 'draft'})])})
  const ids = () => client.fetch('*._id', {}, {perspective: 'raw'})
  await importDataset(client, file, {model})
  const before = await ids()
  await importDataset(client, file, {model})
  expect(await ids()).toEqual(before)
  expect(await client.fetch('*[_type == "post" && _id in path("*")].title')).toEqual(['Billet 1'])
})
