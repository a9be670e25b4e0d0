import {hash} from 'node:crypto'
import {symlinkSync} from 'node:fs'
import {dirname, join} from 'node:path'
import sharp from 'sharp'
import {create} from 'tar'
import {expect, test} from 'vitest'
import {importDataset} from '../../../seed/datasets/import/import-dataset.ts'
import {startLake} from '../../studio/lake/start-lake.ts'
import {model} from '../../support/model.ts'
import {useSite} from '../../support/use-site.ts'
import {contentOf, ndjson, picture, ref, save, saveDocuments} from './files.ts'

const site = useSite()
const run = (file, options) => importDataset(site.client, file, {model, ...options})
const showing = (_id, _sanityAsset, fields) => ({
  _id,
  _type: 'post',
  mainImage: {_sanityAsset},
  ...fields,
})

test('downloads assets by address, and from the asset documents of a raw export', async () => {
  const other = await startLake()
  const red = await other.client.assets.upload('image', await picture('red'), {title: 'Red'})
  const blue = await other.client.assets.upload('image', await picture('blue'))
  const file = saveDocuments(
    {_id: 'a', _type: 'post', mainImage: {asset: ref(red._id)}},
    red,
    showing('b', `image@${blue.url}`),
  )
  expect((await run(file, {dryRun: true})).addedAssets).toBe(2)
  expect(await contentOf(site.client)).toEqual([])
  await run(file)
  expect(await site.client.fetch('*[_type == "post"].mainImage.asset->{_id, title}')).toEqual([
    {_id: red._id, title: 'Red'},
    {_id: blue._id, title: null},
  ])
  const gone = saveDocuments(showing('c', `image@${other.url}/lake/images/local/blog/gone.png`))
  await expect(run(gone)).rejects.toThrow(/Line 1: .*gone.png cannot be used: HTTP 404/)
})

test('references follow a photo that gets a new id by losing its camera data', async () => {
  const photo = await sharp(await picture('red'))
    .withExif({IFD0: {Make: 'Camera'}})
    .jpeg()
    .toBuffer()
  const stem = `${hash('sha1', photo)}-40x30`
  const file = save({
    'data.ndjson': ndjson(
      showing('a', `image@file://./images/${stem}.jpg`, {also: ref(`image-${stem}-jpg`)}),
    ),
    [`images/${stem}.jpg`]: photo,
  })
  await run(dirname(file))
  const [{mainImage, also}, asset] = await contentOf(site.client)
  expect(asset._id).not.toContain(stem)
  expect([mainImage.asset, also]).toEqual([ref(asset._id), ref(asset._id)])
  expect((await run(dirname(file))).addedAssets).toBe(0)
})

test.each([
  ['missing', {}, 'there is no such file'],
  ['empty', {'b.png': ''}, 'it is empty'],
  ['a web page', {'b.png': '<html></html>'}, 'it is not an image'],
  ['cut short', {'b.png': (await picture('blue', 4000)).subarray(0, 400)}, 'damaged'],
])('a picture that is %s refuses the file, unless allowed', async (_name, files, reason) => {
  const file = save({
    'data.ndjson': ndjson(
      showing('a', 'image@file://./a.png'),
      showing('b', 'image@file://./b.png'),
    ),
    'a.png': await picture('red'),
    ...files,
  })
  await expect(run(file)).rejects.toThrow(new RegExp(`Line 2: b.png cannot be used: .*${reason}`))
  expect(await contentOf(site.client)).toEqual([])

  const {remarks} = await run(file, {allowMissing: true})
  expect(remarks[0].items).toEqual([expect.stringContaining(reason)])
  expect(
    await site.client.fetch('*[_type == "post"] {"is": defined(mainImage.asset->url)}.is'),
  ).toEqual([true, false])
})

test("takes no file from outside the export's folder, unless told where", async () => {
  const outside = save({'notes.txt': 'Private'})
  const absolute = saveDocuments(showing('a', `file@file://${outside}`))
  await expect(run(absolute)).rejects.toThrow("outside the file's folder")

  const linked = saveDocuments(showing('a', 'file@file://./link.txt'))
  const [cwd, archive] = [dirname(linked), join(dirname(linked), 'export.tgz')]
  symlinkSync(outside, join(cwd, 'link.txt'))
  await expect(run(linked)).rejects.toThrow("outside the file's folder")
  await create({file: archive, cwd, gzip: true}, ['data.ndjson', 'link.txt'])
  await expect(run(archive)).rejects.toThrow('there is no such file')

  expect((await run(absolute, {assetsFrom: dirname(outside)})).addedAssets).toBe(1)
})
