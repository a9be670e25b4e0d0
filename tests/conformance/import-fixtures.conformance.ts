import {readdirSync} from 'node:fs'
import {join} from 'node:path'
import {http, HttpResponse} from 'msw'
import {setupServer} from 'msw/node'
import {afterAll, beforeAll, expect, test} from 'vitest'
import {importDataset} from '../../seed/datasets/import/import-dataset.ts'
import {model} from '../support/model.ts'
import {useSite} from '../support/use-site.ts'
import {dataAt} from './data.ts'

const folder = dataAt('import-fixtures')
const site = useSite()

// Some fixtures name pictures on other people's servers.
const outside = setupServer(http.all('*', () => HttpResponse.error()))
beforeAll(() => outside.listen())
afterAll(() => outside.close())

const DOCUMENTS = {
  'employees.ndjson': 2,
  'export.tar.gz': 2,
  'references.ndjson': 6,
  'replacement-char.ndjson': 3,
  'system-documents.ndjson': 3,
  'valid-but-missing-ids.ndjson': 3,
}

const REFUSALS = {
  'duplicate-ids.ndjson': 'Line 31: The id "pk" is also used on line 2',
  'invalid-id-format.ndjson': /Line 2: _id .*"pk#123"/,
  'invalid-id.ndjson': /Line 2: _id .*123/,
  'invalid-json.ndjson': 'Line 3: This is not valid JSON',
  'missing-asset-type.ndjson': 'Line 2: _sanityAsset must be like',
  'missing-type.ndjson': 'Line 3: "pk" has no _type',
  'unkeyed.ndjson': 'Line 1: "espen" refers to "bf1942"',
}

const run = (name, options) => importDataset(site.client, join(folder, name), {model, ...options})
const count = () => site.client.fetch('count(*)', {}, {perspective: 'raw'})

test('every fixture has an expectation', () => {
  const fixtures = readdirSync(folder).filter((name) => /\.(ndjson|gz)$/.test(name))
  expect(fixtures.toSorted()).toEqual(Object.keys({...DOCUMENTS, ...REFUSALS}).toSorted())
})

test.each(Object.entries(DOCUMENTS))('%s gives %i documents, once', async (name, documents) => {
  await run(name)
  expect(await run(name)).toMatchObject({created: [], kept: documents})
  expect(await count()).toBe(documents)
})

test.each(Object.entries(REFUSALS))('%s is refused', async (name, reason) => {
  await expect(run(name)).rejects.toThrow(reason)
  expect(await count()).toBe(0)
})

test('unkeyed.ndjson gets keys, once its missing targets are allowed', async () => {
  await run('unkeyed.ndjson', {allowMissing: true})
  expect(await site.client.fetch('*[_id == "pk"][0].favGames')).toEqual(
    ['cod2', 'bf2'].map((_ref) => ({
      _ref,
      _type: 'reference',
      _weak: true,
      _key: expect.any(String),
    })),
  )
})
