import {globSync} from 'node:fs'
import {join} from 'node:path'
import {afterAll, beforeAll, expect, test} from 'vitest'
import {exportDataset} from '../../seed/datasets/export/export-dataset.ts'
import {importDataset} from '../../seed/datasets/import/import-dataset.ts'
import {seedDataset} from '../../seed/datasets/load/seed-dataset.ts'
import {sampleSite} from '../../seed/starters/agency/sample-site.ts'
import {contentOf} from '../seed/datasets/files.ts'
import {startLake, temporaryFolder} from '../studio/lake/start-lake.ts'
import {model, pathOf, SEED_SETUP} from '../support/model.ts'
import {openSite, SITE_URL} from '../support/site.ts'
import {dataAt} from './data.ts'

const archives = globSync('*.tar.gz', {cwd: dataAt('.')}).toSorted()
const seededPaths = sampleSite.flatMap((document) => pathOf(document) ?? [])
let site
let before

/** Every seeded address, with the number of sections that it shows. */
async function seededPages() {
  const pages = {}
  for (const path of seededPaths) {
    const {status, html} = await site.get(path)
    expect(status, path).toBe(200)
    pages[path] = html.split('<section').length
  }
  return pages
}

beforeAll(async () => {
  site = await openSite()
  await seedDataset(site.client, SEED_SETUP)
  before = await seededPages()
})
afterAll(() => site.close())

test('there are exports', () => expect(archives).not.toEqual([]))

test.each(archives)('the posts of %s show, and it breaks no seeded page', async (name) => {
  const known = await site.client.fetch('*._id')
  await importDataset(site.client, dataAt(name), {model})
  const posts = await site.client.fetch('*[_type == "post" && !(_id in $known)]', {known})
  expect(posts).not.toEqual([])

  for (const post of posts) {
    const found = await site.get(`/blog?q=${encodeURIComponent(post.title)}`)
    expect(found.attributes('main a', 'href')).toContain(pathOf(post))
    const page = await site.get(pathOf(post))
    expect([page.status, page.texts('h1')]).toEqual([200, [post.title]])
    const sources = page.attributes('main img', 'src')
    for (const {asset} of [post.mainImage, ...post.body].filter((each) => each?.asset)) {
      expect(sources).toContainEqual(expect.stringContaining(asset._ref.split('-')[1]))
    }
    for (const source of sources) {
      const reply = await site.lake.fetch(new Request(new URL(source, SITE_URL)), {address: ''})
      expect([source, (await reply.blob()).size > 0, reply.status]).toEqual([source, true, 200])
    }
  }
  expect(await seededPages()).toEqual(before)
})

test.each(archives)('%s is the same after an export and another import', async (name) => {
  const [first, second] = [await startLake(), await startLake()]
  const file = join(temporaryFolder(), 'again.tar.gz')
  await importDataset(first.client, dataAt(name), {model})
  await exportDataset(first.client, file)
  await importDataset(second.client, file, {model})
  expect(await contentOf(second.client)).toEqual(await contentOf(first.client))
})
