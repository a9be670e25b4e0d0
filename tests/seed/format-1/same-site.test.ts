import {readFileSync} from 'node:fs'
import {gunzipSync} from 'node:zlib'
import {afterAll, beforeAll, expect, test} from 'vitest'
import {openSite, SITE_URL} from '../../support/site.ts'
import {problemsOf} from '../../support/validate.ts'
import {outlineOf} from './outline.ts'

// Never make this again. Release 8f499ec seeded these documents, took a few edits, and gave these answers.
const released = JSON.parse(
  gunzipSync(readFileSync(new URL('site.json.gz', import.meta.url)))
    .toString()
    // The one message that would be untrue of a site that counts its own views.
    .replace('This site uses no analytics at', 'This site sets no analytics cookies at'),
)
const includingAll = (items) => items && expect.arrayContaining(items)
let site

beforeAll(async () => {
  site = await openSite(released.at, {addresses: true})
  await site.put(...released.documents)
  await site.history.settled()
})
afterAll(() => site.close())

test('content of format 1 shows the same pages at the same addresses', async () => {
  const {html} = await site.get('/sitemap.xml')
  expect(html.match(/(?<=<loc>)[^<]+/g).toSorted()).toEqual(
    released.sitemap.map((path) => SITE_URL + path).toSorted(),
  )
  for (const [path, answer] of Object.entries(released.answers)) {
    // A page may gain a link, and never lose one.
    const links = includingAll(answer.links)
    expect.soft(await outlineOf(await site.app.request(path)), path).toEqual({...answer, links})
  }
})

test('and all of it can be published again as it is', async () => {
  const {documentTypes} = site.content.model
  const content = released.documents.filter(({_type}) => documentTypes.has(_type))
  expect(content.length).toBeGreaterThan(50)
  for (const each of content) expect.soft(await problemsOf(each, site.client), each._id).toEqual([])
})

test('its blog can be moved once its list page is chosen', async () => {
  await site.put({
    _id: 'pagewright-site-structure',
    _type: 'siteStructure',
    listPages: {post: {_ref: 'page-blog', _weak: true}},
  })
  await site.client.patch('page-blog').set({'slug.current': '/news'}).commit()
  await site.history.settled()
  expect((await site.get('/blog/content-audit')).headers.get('location')).toBe('/news/audits')
  expect((await site.get('/services/seo')).status).toBe(200)
})
