import {expect, test} from 'vitest'
import {storedChoices} from '../../../../schemas/documents/site-structure.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {hero, pageAt} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'
import {problemsOf} from '../../../support/validate.ts'

const site = useSite(undefined, {seeded: true, addresses: true})
const STRUCTURE = SINGLETON_IDS.siteStructure

async function move(id, path) {
  site.clock.set(site.clock.time.getTime() + 1000)
  await site.client.patch(id).set({'slug.current': path}).commit()
  await site.history.settled()
}

async function answerTo(path) {
  const {status, headers} = await site.get(path)
  return headers.get('location') ?? status
}

test.for([
  ['/blog', 'content-audit'],
  ['/portfolio', 'copper-kettle'],
])('when %s moves, its documents, links, breadcrumbs and redirects follow', async ([old, slug]) => {
  const id = `page${old.replace('/', '-')}`
  const readers = ['/', old, `${old}/${slug}`, '/sitemap.xml', '/rss.xml', '/llms.txt']
  for (const path of readers) expect(await answerTo(path)).toBe(200)

  await move(id, '/first')
  await move(id, '/our/second')
  for (const former of [old, '/first']) {
    expect(await answerTo(former)).toBe('/our/second')
    expect(await answerTo(`${former}/${slug}`)).toBe(`/our/second/${slug}`)
  }
  const page = await site.get(`/our/second/${slug}`)
  expect(page.attributes('main a', 'href')).toContain('/our/second')
  expect(page.texts('script[type="application/ld+json"]').join()).toContain('/our/second"')
  for (const path of readers) {
    const {status, html} = await site.get(path.replace(old, '/our/second'))
    expect([path, status, html.match(new RegExp(`("|\\.com)${old}[/"]`))]).toEqual([
      path,
      200,
      null,
    ])
  }

  await move(id, old)
  expect(await answerTo(`${old}/${slug}`)).toBe(200)
  expect(await answerTo(`/our/second/${slug}`)).toBe(`${old}/${slug}`)
})

test('a post that was renamed before the blog moved is reached in one step', async () => {
  const id = await site.client.fetch('*[slug.current == "content-audit"][0]._id')
  await move(id, 'audits')
  await move('page-blog', '/news')
  expect(await answerTo('/blog/content-audit')).toBe('/news/audits')
})

test("a kind of staff's own routes its pages, and can be listed", async () => {
  await site.put(pageAt('/courses/pots', [hero('Pots')], {kind: 'course'}))
  expect(await answerTo('/courses/pots')).toBe(404)
  const kinds = storedChoices('kind', [{value: 'course', title: 'Course'}])
  await site.client.patch(STRUCTURE).append('pageKinds', kinds).commit()
  expect(await answerTo('/courses/pots')).toBe(200)
  const list = await site.show({_type: 'cards', heading: 'Courses', pages: 'course'})
  expect(list.attributes('main a', 'href')).toEqual(['/courses/pots'])
})

test("a category of staff's own is a tab of the portfolio once a case study has it", async () => {
  const tabs = storedChoices('tab', [{value: 'print', title: 'Print work'}])
  await site.client.patch(STRUCTURE).append('projectCategories', tabs).commit()
  expect((await site.get('/portfolio')).html).not.toContain('Print work')
  const id = await site.client.fetch('*[slug.current == "copper-kettle"][0]._id')
  await site.client.patch(id).set({category: 'print'}).commit()
  const page = await site.get('/portfolio?work=print')
  expect(page.texts('main [aria-current]')).toEqual(['Print work'])
  expect(page.attributes('main a[href^="/portfolio/"]', 'href')).toEqual([
    '/portfolio/copper-kettle',
  ])
})

test('a kind cannot be removed while a page has it', async () => {
  const structure = await site.client.getDocument(STRUCTURE)
  expect(await problemsOf(structure, site.client)).toEqual([])
  expect(await problemsOf({...structure, pageKinds: []}, site.client)).toEqual([
    'pageKinds: Some pages still have “service”. Change those first.',
  ])
})
