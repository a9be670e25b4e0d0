import {createReadStream, existsSync, globSync, readFileSync, rmSync, statSync} from 'node:fs'
import {join} from 'node:path'
import {sanityImport} from '@sanity/import'
import {expect, test} from 'vitest'
import {exportDataset} from '../../../seed/datasets/export/export-dataset.ts'
import {importDataset} from '../../../seed/datasets/import/import-dataset.ts'
import {seedIfNew} from '../../../seed/datasets/load/seed-dataset.ts'
import {startLake, temporaryFolder} from '../../studio/lake/start-lake.ts'
import {model, SEED_SETUP} from '../../support/model.ts'
import {contentOf, picture, ref} from './files.ts'

const fileNamed = (name) => join(temporaryFolder(), name)

async function filledLake() {
  const source = await startLake()
  const {assets} = source.client
  const image = await assets.upload('image', await picture('red'), {
    filename: 'Red ö.png',
    creditLine: 'Ada',
  })
  const film = await assets.upload('file', Buffer.from('film'), {filename: 'film.mp4'})
  await assets.upload('image', await picture('blue'), {filename: 'unused.png'})
  const mainImage = {_type: 'image', alt: 'Red', asset: ref(image._id), hotspot: {x: 0.1, y: 0.2}}
  const body = [{_key: 'a', _type: 'download', file: {_type: 'file', asset: ref(film._id)}}]
  await source.client.mutate(
    [
      {
        _id: 'a-post',
        _type: 'post',
        title: 'Zoë\n“2”\u2028',
        author: ref('author'),
        mainImage,
        body,
      },
      {_id: 'drafts.a-post', _type: 'post', mainImage, next: {...ref('gone'), _weak: true}},
      {_id: 'author', _type: 'author', best: ref('a-post'), holes: [null, 1]},
    ].map((create) => ({create})),
  )
  return source
}

test.each(['site.tar.gz', 'site.ndjson'])(
  '%s imports as the same documents and assets',
  async (name) => {
    const [source, target, file] = [await filledLake(), await startLake(), fileNamed(name)]
    // With no socket, as when the server is stopped.
    await exportDataset(source.lake.createOwnerClient(), file)
    await importDataset(target.client, file, {model})
    expect(await contentOf(target.client)).toEqual(await contentOf(source.client))
    expect(await contentOf(target.client)).toHaveLength(6)
    const url = await target.client.fetch('*[_id == "a-post"][0].body[0].file.asset->url')
    expect([url.startsWith(target.url), await (await fetch(url)).text()]).toEqual([true, 'film'])
  },
)

test('a start after an import publishes no draft that came with the seed’s ledger', async () => {
  const [source, target, file] = [await filledLake(), await startLake(), fileNamed('site.ndjson')]
  await source.client.create({_id: 'pagewright.seed', _type: 'pagewright.seed', seeded: []})
  await source.client.create({_id: 'drafts.unreviewed', _type: 'category', title: 'Theirs'})
  await exportDataset(source.client, file)
  await importDataset(target.client, file, {model})
  await seedIfNew(target.client, SEED_SETUP)
  expect(await target.client.getDocuments(['unreviewed', 'drafts.unreviewed'])).toMatchObject([
    null,
    {title: 'Theirs'},
  ])
})

test("Sanity's own importer reads it", async () => {
  const [source, target, file] = [await filledLake(), await startLake(), fileNamed('site.tar.gz')]
  await source.client.patch('author').unset(['holes']).commit()
  await exportDataset(source.client, file)
  expect(await sanityImport(createReadStream(file), {client: target.client})).toEqual({
    numDocs: 3,
    warnings: [],
  })
  // It patches the documents that it has made.
  const undated = async ({client}) => (await contentOf(client)).map(({_updatedAt, ...rest}) => rest)
  expect(await undated(target)).toEqual(await undated(source))
})

test('leaves out leads unless asked, and secrets always', async () => {
  const {client} = await startLake()
  await client.mutate(
    [
      {_id: 'a', _type: 'note', about: ref('private.lead.1')},
      {_id: 'drafts.a', _type: 'note'},
      {_id: 'private.lead.1', _type: 'lead'},
      {_id: 'drafts.private.lead.1', _type: 'lead'},
      {_id: 'secrets.plugin', _type: 'keys'},
      {_id: 'drafts.s', _type: 'sanity.previewUrlSecret'},
      {_id: 'draftLink.token', _type: 'pagewright.draftLink'},
    ].map((create) => ({create})),
  )
  const file = fileNamed('site.ndjson')
  async function exported(options) {
    await exportDataset(client, file, {overwrite: true, ...options})
    return readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  }
  expect(await exported()).toMatchObject([{_id: 'a', about: {_weak: true}}, {_id: 'drafts.a'}])
  expect((await exported({leads: true, drafts: false})).map(({_id}) => _id)).toEqual([
    'a',
    'private.lead.1',
  ])
  expect(statSync(file).mode & 0o777).toBe(0o600)
})

test('writes no file in a dry run, over another, or under a misleading name', async () => {
  const [{client}, file] = [await filledLake(), fileNamed('site.tgz')]
  expect(await exportDataset(client, file, {dryRun: true})).toMatchObject({
    assets: 3,
    types: {length: 3},
  })
  expect(existsSync(file)).toBe(false)
  await exportDataset(client, file)
  await expect(exportDataset(client, file)).rejects.toThrow('--overwrite')
  await expect(exportDataset(client, fileNamed('site.zip'))).rejects.toThrow('must end in .tar.gz')
})

test('names an asset whose file is lost, and still writes an export that imports', async () => {
  const [source, target, file] = [await filledLake(), await startLake(), fileNamed('site.tgz')]
  for (const path of globSync(join(source.dataDir, 'assets/**/*.mp4'))) rmSync(path)
  expect((await exportDataset(source.client, file)).lostAssets).toEqual([
    expect.stringMatching(/-mp4$/),
  ])
  expect(await importDataset(target.client, file, {model})).toMatchObject({
    created: {length: 3},
    addedAssets: 2,
  })
})
