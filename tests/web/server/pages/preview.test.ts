import {stegaClean} from '@sanity/client/stega'
import {beforeEach, expect, test} from 'vitest'
import {STARTERS} from '../../../support/model.ts'
import {hero, pageAt} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'
import {problemsOf} from '../../../support/validate.ts'

const site = useSite()
const asStaff = {headers: {'x-test-staff': '1'}}
const link = (fields) => ({
  _id: 'draftLink.abc',
  _type: 'pagewright.draftLink',
  document: 'page-p',
  expiresAt: '2027-01-13T00:00:00Z',
  ...fields,
})

beforeEach(() =>
  site.put(
    pageAt('/p', [hero('Live')]),
    pageAt(
      '/p',
      [
        hero('Draft', {_key: 'a', tone: 'dark'}),
        {_type: 'faq'},
        {_type: 'shared', _ref: 's', _weak: true},
      ],
      {_id: 'drafts.page-p'},
    ),
    {_id: 'drafts.s', _type: 'sharedSection', section: [hero('Other draft', {_key: 'b'})]},
  ),
)

test('staff see a half-filled draft with marks that lead to its fields; visitors and the cache never do', async () => {
  const page = await site.get('/preview/p', asStaff)
  expect([stegaClean(page.texts('main > section')), page.headers.get('cache-control')]).toEqual([
    ['Draft', 'Other draft'],
    'no-store',
  ])
  expect(page.texts('h1')[0]).not.toBe('Draft')
  expect(page.attributes('main > [data-tone=dark]', 'data-sanity')).toEqual([
    expect.stringContaining('id=page-p;type=page;path=sections:a'),
  ])
  expect(page.texts('title')).toEqual(['Page at /p | Your company'])

  const replies = await Promise.all(
    ['/preview/p', '/_view/preview/p', '/p', '/_view/p'].map((path) => site.get(path)),
  )
  expect(replies.map(({status, html}) => [status, /Draft|data-sanity|\u200b/.test(html)])).toEqual([
    [401, false],
    [401, false],
    [200, false],
    [200, false],
  ])
})

test('a link shows its one draft until it expires or is revoked', async () => {
  await site.put(link())
  const page = await site.get('/my/draft/abc')
  expect([page.texts('main > section'), page.html.includes('noindex')]).toEqual([['Draft'], true])
  expect((await site.get('/my/draft/abd')).status).toBe(404)
  site.clock.set('2027-01-13T00:00:00Z')
  expect((await site.get('/my/draft/abc')).status).toBe(404)
})

test.each(['page', 'post', 'caseStudy'])(
  'a link shows a %s that has no address yet',
  async (_type) => {
    await site.put(
      {_id: 'drafts.new', _type, title: 'Begun', sections: [hero('Begun')]},
      link({document: 'new'}),
    )
    expect((await site.get('/my/draft/abc')).texts('h1')).toEqual(['Begun'])
  },
)

test('the marks change neither a table nor a figure, and a click on its number finds one', async () => {
  const rows = [
    ['', 'Price'],
    ['', ''],
    ['Site', '$9'],
  ].map((cells, index) => ({_key: `r${index}`, cells}))
  const items = ['40', '98%'].map((figure) => ({_key: figure, figure, title: 'Of them'}))
  await site.put(
    pageAt('/t', [
      {_type: 'dataTable', heading: 'Prices', table: {rows}},
      {_type: 'stats', heading: 'Figures', items},
    ]),
  )
  const pages = [await site.get('/preview/t', asStaff), await site.get('/t')]
  const [marked, plain] = pages.map(({document}) =>
    stegaClean(document.querySelector('main').innerHTML).replace(
      / data-sanity="[^"]*"|<!-- -->/g,
      '',
    ),
  )
  expect(plain).toMatch(/<table.*98<span>%<\/span>/)
  expect(marked).toBe(plain)
  expect(pages[0].html).toMatch(/98<span>%<\/span>\u200b/)
})

test('a link cannot be pointed at a private document', async () => {
  await site.put(
    pageAt('/s', [hero('Secret')], {_id: 'private.page'}),
    link({document: 'private.page'}),
  )
  expect((await site.get('/my/draft/abc')).status).toBe(404)
})

test.each(STARTERS)(
  'the starter "$title" is valid once it has a title and an address',
  async ({value}) => {
    expect(
      await problemsOf(
        {...pageAt('/new'), ...value, slug: {_type: 'slug', current: '/new'}},
        site.client,
      ),
    ).toEqual([])
  },
)
