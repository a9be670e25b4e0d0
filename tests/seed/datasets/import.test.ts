import {expect, test} from 'vitest'
import {BOOK_TYPE, bookIdOf} from '../../../schemas/publishing/address-history.ts'
import {importDataset} from '../../../seed/datasets/import/import-dataset.ts'
import {model} from '../../support/model.ts'
import {block, pageAt} from '../../support/site.ts'
import {useSite} from '../../support/use-site.ts'
import {contentOf, ndjson, picture, ref, save, saveDocuments} from './files.ts'

const site = useSite()
const run = (file, options) => importDataset(site.client, file, {model, ...options})
const stored = (id) => site.client.getDocument(id)
const remark = ({remarks}, start) => remarks.find(({heading}) => heading.startsWith(start))?.items

const post = (_id, current, fields) => ({
  _id,
  _type: 'post',
  title: _id,
  slug: {current},
  ...fields,
})

test('a stock blog shows under /blog at once, with its pictures', async () => {
  await site.put(pageAt('/blog', [{_type: 'blogIndex', heading: 'Blog'}]))
  expect((await site.get('/blog')).html).not.toContain('/blog/hello')
  const image = {_type: 'image', _sanityAsset: 'image@file://./my%20images/a.png'}
  const file = save({
    'data.ndjson': ndjson(
      post('p', 'hello', {author: ref('au'), mainImage: image, body: [block('Words'), image]}),
      {_id: 'au', _type: 'author', name: 'Ada'},
    ),
    'my images/a.png': await picture('red'),
  })
  expect(await run(file)).toMatchObject({created: ['post', 'author'], addedAssets: 1, remarks: []})

  expect((await site.get('/blog')).attributes('main a', 'href')).toContain('/blog/hello')
  const page = await site.get('/blog/hello')
  expect(page.texts('main')[0]).toMatch(/Ada.*Words/s)
  expect(
    page.attributes('main img', 'src').filter((src) => src.includes('-40x30.png')),
  ).toHaveLength(2)
})

test("a post's image becomes its main picture, except in an export of ours", async () => {
  const image = {_type: 'image', _sanityAsset: 'image@file://./a.png'}
  const files = {'a.png': await picture('red')}
  const settings = {_id: 'pagewright-site-settings', _type: 'siteSettings'}
  await run(save({data: ndjson(post('theirs', 'a', {image})), ...files}))
  await run(save({data: ndjson(post('ours', 'b', {image}), settings), ...files}))
  expect((await site.get('/blog/a')).attributes('main img', 'src')).toContainEqual(
    expect.stringContaining('-40x30.png'),
  )
  expect(await stored('ours')).not.toHaveProperty('mainImage')
})

test('references in any order end strong, and an edit survives unless replaced', async () => {
  // Too large to share a transaction.
  const body = 'x'.repeat(200_000)
  const weak = {...ref('p'), _weak: true}
  const file = saveDocuments(post('p', 'p', {author: ref('au1'), body}), {
    _id: 'au1',
    _type: 'author',
    best: ref('p'),
    liked: weak,
    body,
  })
  await run(file)
  expect((await stored('p')).author).toEqual(ref('au1'))
  const {best, liked} = await stored('au1')
  expect([best, liked]).toEqual([ref('p'), weak])

  await site.client.patch('p').set({title: 'Edited'}).commit()
  const before = await contentOf(site.client)
  expect(await run(file)).toMatchObject({created: [], replaced: [], kept: 2})
  expect((await run(file, {replace: true, dryRun: true})).replaced).toEqual(['post', 'author'])
  expect(await contentOf(site.client)).toEqual(before)
  await run(file, {replace: true})
  expect((await stored('p')).title).toBe('p')
})

test('a long chain goes in small transactions, and keeps its dates', async () => {
  const sizes = []
  site.lake.onCommit((ids) => sizes.push(ids.length))
  const dates = {_createdAt: '2020-01-01T00:00:00Z', _updatedAt: '2021-01-01T00:00:00Z'}
  const chain = Array.from({length: 120}, (_, n) => ({
    _id: `n${n}`,
    _type: 'link',
    ...dates,
    next: ref(`n${n + 1}`),
  }))
  await run(saveDocuments(...chain, {_id: 'n120', _type: 'link'}))
  expect(sizes).toEqual([50, 50, 21])
  expect(await stored('n0')).toEqual({...chain[0], _rev: expect.any(String)})
})

test('gives ids and keys, the same each time', async () => {
  const twin = {_type: 'note', items: [{_key: 'a'}, {_key: 'a'}, {}, 'text']}
  const file = saveDocuments(twin, twin)
  await run(file)
  expect((await run(file)).kept).toBe(2)
  const keys = await site.client.fetch('*[0].items[0...3]._key')
  expect([keys[0], new Set(keys.filter(Boolean)).size]).toEqual(['a', 3])
})

test('will not turn a document into another type', async () => {
  await site.put(pageAt('/about'))
  await expect(run(saveDocuments(post('page-about', 'a')), {replace: true})).rejects.toThrow(
    'Line 1: "page-about" is a post here and a page in the dataset',
  )
})

test('keeps and reports what the site will not show as written', async () => {
  await site.put(post('ours', 'our-process'))
  const summary = await run(
    saveDocuments(
      post('theirs', 'our-process', {_createdAt: '2020-01-01T00:00:00Z'}),
      post('drafts.theirs', 'our-process'),
      post('untidy', '/SEO-Tips ', {
        mood: 'calm',
        body: [{_type: 'video'}],
      }),
      {_id: 'page.about', _type: 'page'},
      {_id: 'foreign', _type: 'page', slug: {current: '/'}},
      {_id: 'f', _type: 'faq', text: 'Caf\uFFFD'},
      {_id: '_.groups.all', _type: 'system.group'},
      {_id: 'secrets.plugin', _type: 'keys'},
      {_id: 'private.job.1', _type: 'job', state: 'waiting'},
      post('vague', 'vague', {publishedAt: '01/02/2024'}),
    ),
  )
  expect(remark(summary, 'Unknown types')).toEqual(['faq (1)'])
  expect(remark(summary, 'Unknown fields')).toEqual(['post.body[video] (1)', 'post.mood (1)'])
  expect(remark(summary, 'Publication')).toEqual(['vague: "01/02/2024"'])
  expect(remark(summary, 'Hidden')).toEqual(['page.about'])
  expect(remark(summary, 'Left out')).toEqual(['_.groups.all', 'secrets.plugin'])
  expect(remark(summary, 'Holding')).toEqual(['f (line 6)'])
  expect(remark(summary, 'Unsent')).toEqual(['private.job.1'])
  expect(remark(summary, 'Not served')).toEqual([expect.stringMatching(/^foreign: /)])
  expect(remark(summary, 'No page lists')).toEqual(['/blog'])
  expect(remark(summary, 'Sharing')).toEqual(['/blog/our-process shows theirs, not ours'])
  expect(remark(summary, 'Served at')).toEqual(['"/SEO-Tips " at /blog/seo-tips'])

  expect((await site.get('/blog/our-process')).texts('h1')).toEqual(['theirs'])
  expect((await site.get('/blog/seo-tips')).status).toBe(200)
  expect((await stored('untidy')).mood).toBe('calm')
  expect(await stored('secrets.plugin')).toBeUndefined()
})

test("another site's testimonials do not push ours off a page", async () => {
  const _createdAt = '2020-01-01T00:00:00Z'
  await site.put({_id: 'ours', _type: 'testimonial', quote: 'Splendid', name: 'Ada', _createdAt})
  await run(
    saveDocuments(...['A', 'B', 'C'].map((name) => ({_type: 'testimonial', name, body: []}))),
  )
  expect((await site.show({_type: 'testimonials', heading: 'Praise'})).html).toContain('Splendid')
})

test('--replace names the documents that were edited since the file was made', async () => {
  const _updatedAt = '2026-01-01T00:00:00Z'
  const file = saveDocuments(post('a', 'a', {_updatedAt}), post('b', 'b', {_updatedAt}))
  await run(file)
  await site.client.patch('b').set({title: 'Mine'}).commit()
  const named = async (options) => remark(await run(file, options), 'Edited since')
  for (const dryRun of [true, false])
    expect(await named({replace: true, dryRun})).toEqual([
      expect.stringMatching(/^b: Mine \(\/blog\/b\)/),
    ])
  expect(await named({replace: true})).toBeUndefined()
})

test('a date that no calendar has is reported, and stays as it was written', async () => {
  const dates = ['2024-02-30', '2023-02-29 10:00:00 UTC', '2024-02-29']
  const summary = await run(
    saveDocuments(...dates.map((publishedAt, n) => post(`p${n}`, `p${n}`, {publishedAt}))),
  )
  expect(remark(summary, 'Dates that no')).toEqual(['p0: 2024-02-30', 'p1: 2023-02-29'])
  expect((await stored('p1')).publishedAt).toBe(dates[1])
})

test("a file's address history is added to the dataset's, even with --replace", async () => {
  const book = (path, document) => ({
    _id: bookIdOf('/old'),
    _type: BOOK_TYPE,
    holdings: [{path, document, at: ''}],
  })
  await site.put(book('/old', 'a'), post('a', 'a'))
  await run(saveDocuments(book('/other', 'b')), {replace: true})
  expect((await stored(bookIdOf('/old'))).holdings.map(({path}) => path)).toEqual([
    '/old',
    '/other',
  ])
  expect((await site.get('/old')).headers.get('location')).toBe('/blog/a')
})
