import {beforeEach, expect, test} from 'vitest'
import {block, hero, linkToPage, pageAt} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite()
const post = (slug, fields = {}) => ({
  _id: `post-${slug}`,
  _type: 'post',
  title: slug,
  slug: {current: slug},
  ...fields,
})
const inCategories = (...ids) => ({categories: ids.map((_ref) => ({_ref}))})
const titlesAt = async (path) => (await site.get(path)).texts('main li > * > :is(h2, h3)')

beforeEach(() =>
  site.put(
    pageAt('/blog', [{_type: 'blogIndex', heading: 'Blog'}]),
    {_id: 'ai', _type: 'category', title: 'AI'},
    {_id: 'seo', _type: 'category', title: 'Search Tips'},
  ),
)

test('finds any part of a title, an excerpt or a category, in any case', async () => {
  await site.put(
    post('a', {title: 'Crème Brûlée'}),
    post('b', {excerpt: 'On "quoted" C++'}),
    post('c', inCategories('seo')),
  )
  const found = (text) => titlesAt(`/blog?q=${encodeURIComponent(text)}`)
  expect([
    await found('ME BRÛ'),
    await found('d" c++'),
    await found('arch ti'),
    await found('*'),
  ]).toEqual([['Crème Brûlée'], ['b'], ['c'], []])
  expect((await site.get('/blog?q=zzz')).texts('main')[0]).toContain(
    'No posts foundTry adjusting your search or filters',
  )
})

test('pages newest first by instant, keeps the filter, and has one canonical form', async () => {
  const older = Array.from({length: 9}, (_, index) =>
    post(`old${index}`, {publishedAt: `2026-01-0${index + 1}`, ...inCategories('ai')}),
  )
  await site.put(
    ...older,
    post('later', {publishedAt: '2026-06-01T08:00:00-05:00', ...inCategories('ai')}),
    post('earlier', {publishedAt: '2026-06-01T12:00:00Z'}),
  )
  expect((await titlesAt('/blog')).slice(0, 3)).toEqual(['later', 'earlier', 'old8'])
  expect((await site.get('/blog?category=ai')).attributes('[aria-label=Pages] a', 'href')).toEqual([
    '/blog?category=ai&page=2',
  ])
  expect(await titlesAt('/blog?category=ai&page=2')).toEqual(['old0'])
  const beyond = await site.get('/blog?page=99&category=nope&utm_source=x')
  expect(beyond.attributes('[rel=canonical]', 'href')).toEqual([
    'https://www.example.com/blog?page=2',
  ])
})

test('a future post is hidden everywhere until its moment, then shows with no write', async () => {
  site.clock.set('2027-02-01T09:59:00Z')
  await site.put(
    post('embargo', {publishedAt: '2027-02-01T05:00:00-05:00', ...inCategories('ai')}),
    post('other', inCategories('ai')),
    pageAt('/home', [hero('Hi', {buttons: [linkToPage('post-embargo')]})]),
  )
  const places = [
    '/blog',
    '/blog?category=ai',
    '/blog/other',
    '/home',
    '/_view/blog',
    '/sitemap.xml',
    '/rss.xml',
    '/llms.txt',
  ]
  const showing = async () =>
    (await Promise.all(places.map((path) => site.get(path)))).map(({html}) =>
      html.includes('embargo'),
    )
  const statuses = async () =>
    (
      await Promise.all(
        ['/blog/embargo', '/blog/embargo.md', '/_social/blog/embargo.png'].map((path) =>
          site.get(path),
        ),
      )
    ).map(({status}) => status)
  expect([await showing(), await statuses()]).toEqual([places.map(() => false), [404, 404, 404]])
  site.clock.set('2027-02-01T10:01:00Z')
  expect([await showing(), await statuses()]).toEqual([places.map(() => true), [200, 200, 200]])
})

test.each(['/seo-tips', 'seo-tips/', 'SEO-Tips', 'seo-tips ', '/blog/seo-tips'])(
  'serves a post imported with the slug %j at one address',
  async (current) => {
    await site.put(post('x', {slug: {current}}))
    expect((await site.get('/blog')).attributes('main li a', 'href')).toEqual(['/blog/seo-tips'])
    expect((await site.get('/blog/seo-tips')).status).toBe(200)
    expect((await site.get('/blog/SEO-Tips/')).headers.get('location')).toBe('/blog/seo-tips')
  },
)

test.each(['café au lait', '日本語', '50%-off?', 'notes.md', '2020/recap'])(
  'links to, and serves, the slug %j',
  async (current) => {
    await site.put(post('x', {slug: {current}}))
    const [href] = (await site.get('/blog')).attributes('main li a', 'href')
    expect((await site.get(href)).texts('h1')).toEqual(['x'])
  },
)

test('of two posts with one slug the older is served, and the sitemap lists it once', async () => {
  await site.put(post('same', {_id: 'z', title: 'First'}))
  site.clock.set('2027-02-01T00:00:00Z')
  await site.put(post('same', {_id: 'a', title: 'Second'}))
  expect((await site.get('/blog/same')).texts('h1')).toEqual(['First'])
  expect((await site.get('/sitemap.xml')).html.match(/blog\/same/g)).toHaveLength(1)
})

test('a post shows its author, and three related posts, and follows a change to the author', async () => {
  const author = (name) => ({_id: 'au', _type: 'author', name, bio: 'A bio as plain text.'})
  const related = [1, 2, 3, 4].map((day) =>
    post(`r${day}`, {publishedAt: `2026-03-0${day}`, ...inCategories('seo')}),
  )
  await site.put(
    author('Old'),
    ...related,
    post('unrelated'),
    post('main', {
      author: {_ref: 'au'},
      body: [block('Text')],
      publishedAt: '2026-04-16T02:00:00Z',
      ...inCategories('ai', 'seo'),
    }),
  )
  await site.get('/blog/main')
  await site.put(author('Émile'))
  const page = await site.get('/blog/main')
  expect(page.texts('dd')).toEqual(['April 15, 2026', 'Émile', 'AI, Search Tips'])
  expect(page.texts('main')[0]).toContain('ÉÉmileAuthorA bio as plain text.Back to All Posts')
  expect(await titlesAt('/blog/main')).toEqual(['r4', 'r3', 'r2'])
})

test.each([
  [{body: [block('')], excerpt: 'Only this.'}, 'Only this.'],
  [
    {
      body: 7,
      mainImage: {_upload: {progress: 40}},
      author: {_ref: 'gone', _weak: true},
      categories: 'x',
    },
    'No content available.',
  ],
])('a post with no usable body is still whole (%#)', async (fields, text) => {
  await site.put(post('bare', fields))
  const page = await site.get('/blog/bare')
  expect(page.texts('article')).toEqual([text])
  expect(page.attributes('[property="og:image"]', 'content')[0]).toContain(
    'https://www.example.com/_social/blog/bare.png',
  )
  expect((await site.get('/blog')).texts('main li')[0]).toContain('No image')
})

test('a missing post is a 404 of its own', async () => {
  const page = await site.get('/blog/never-written')
  expect([page.status, page.texts('h1'), page.texts('main a')]).toEqual([
    404,
    ['Blog Post Not Found'],
    ['Back to Blog'],
  ])
})

test.each(['2099-01-01T10:00:00', '2099-01-01T10:00Z', 'soon', 4_070_944_800_000])(
  'a post dated %j is neither listed, counted nor served',
  async (publishedAt) => {
    await site.put(post('odd', {publishedAt}))
    expect([
      (await site.get('/blog?q=odd')).texts('[aria-live]'),
      (await site.get('/blog/odd')).status,
    ]).toEqual([['0 articles for “odd”'], 404])
  },
)

test('a post with no title takes its slug, and one that another shadows is not listed', async () => {
  await site.put(post('same', {_id: 'a', title: 5}), post('same', {_id: 'b', title: 'Shadowed'}))
  expect([await titlesAt('/blog'), (await site.get('/blog/same')).texts('h1')]).toEqual([
    ['same'],
    ['same'],
  ])
})

test('categories whose names differ only in signs keep their own buttons', async () => {
  await site.put(
    {_id: 'c1', _type: 'category', title: 'C#'},
    {_id: 'c2', _type: 'category', title: 'C++'},
    post('plus', inCategories('c2')),
    post('sharp', inCategories('c1')),
  )
  expect([await titlesAt('/blog?category=c%2B%2B'), await titlesAt('/blog?category=c%23')]).toEqual(
    [['plus'], ['sharp']],
  )
})

test('a search reads words as people type them, and puts whole words first', async () => {
  await site.put(
    post('whole', {title: 'Café talk', publishedAt: '2026-01-01'}),
    post('part', {title: 'Cafeteria', publishedAt: '2026-06-01'}),
    post('later', {title: 'Café, later', publishedAt: '2099-01-01'}),
  )
  expect(await titlesAt('/blog?q=cafe')).toEqual(['Café talk', 'Cafeteria'])
  await site.put(post('whole', {title: 'Tea'}))
  expect(await titlesAt('/blog?q=cafe')).toEqual(['Cafeteria'])
})

test('a category gets its button when its first post appears', async () => {
  await site.put(
    post('a', inCategories('ai')),
    post('b', {publishedAt: '2027-02-01T10:00', ...inCategories('seo')}),
  )
  const buttons = async () => (await site.get('/blog')).texts('main nav a')
  expect(await buttons()).toEqual(['All', 'AI'])
  site.clock.set('2027-02-01T10:00:00Z')
  expect(await buttons()).toEqual(['All', 'AI', 'Search Tips'])
})
