import {describe, expect, onTestFinished, test, vi} from 'vitest'
import {defineField, defineSection, defineType} from '../../../../api.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {event, events, upcoming} from '../../../project/events.tsx'
import {block, hero, linkToPage, pageAt} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'

const post = (slug, text, fields = {}) => ({
  _id: `post-${slug}`,
  _type: 'post',
  title: `Post ${slug}`,
  slug: {current: slug},
  body: [text].flat().map((each) => (typeof each === 'string' ? block(each) : each)),
  ...fields,
})

const postsOf = (count, text) => Array.from({length: count}, (_, n) => post(`p${n}`, text))
const shared = (_id, section) => ({_id, _type: 'sharedSection', title: 'Inner', section: [section]})
const sharing = (_ref) => ({_type: 'shared', _ref, _weak: true})
const settings = (company) => ({_id: SINGLETON_IDS.siteSettings, _type: 'siteSettings', company})
const SWITCH_ON = {_id: SINGLETON_IDS.navigation, _type: 'navigation', showSearch: true}

function useSearch(options) {
  const site = useSite('2027-01-12T15:30:00Z', options)
  const search = (q, rest = '') => site.get(`/search?q=${encodeURIComponent(q)}${rest}`)
  const found = async (...asked) => (await search(...asked)).attributes('main li a', 'href')
  function watchQueries() {
    const spy = vi.spyOn(site.client, 'fetch')
    onTestFinished(() => spy.mockRestore())
    return spy
  }
  return {site, search, found, watchQueries}
}

describe('what is found', () => {
  const {site, search, found} = useSearch()

  test('pages, posts and collections, by their bodies', async () => {
    await site.put(
      pageAt('/faq', [
        {_type: 'faq', heading: 'Asked', items: [{question: 'Why?', answer: [block('Walrus')]}]},
      ]),
      pageAt('/shares', [sharing('s')]),
      shared('s', hero('A walrus')),
      post('a', 'The walrus spoke'),
      post('b', {_type: 'table', rows: [{cells: ['Animal']}, {cells: ['Walrus']}]}),
      post('c', {_type: 'note', text: 'Mind the walrus'}),
      post('d', 'Only a carpenter'),
      {_id: 'w', _type: 'caseStudy', title: 'W', slug: {current: 'w'}, technologies: ['Walrus']},
      {_id: 't', _type: 'teamMember', name: 'Tam', slug: {current: 'tam'}, bio: 'Walrus keeper'},
    )
    expect((await found('walrus')).toSorted()).toEqual([
      '/blog/a',
      '/blog/b',
      '/blog/c',
      '/faq',
      '/portfolio/w',
      '/shares',
      '/team/tam',
    ])
    expect(await found('tam')).toEqual(['/team/tam'])
  })

  test.each([
    ['Crème brûlée in Straße', 'STRASSE creme', ['Crème', 'Straße']],
    ['Creme brulee', 'brûl', ['brulee']],
    ['Send an e-mail', 'email', ['e-mail']],
    ['Send an email', 'e-mail', ['email']],
    ['In real time', 'real-time', ['real', 'time']],
    ['Быстрый поиск', 'ПОИСК', ['поиск']],
    ['我们在北京大学学习', '北京大学', ['北京大学']],
    ['我们在北京大学学习', '习', ['习']],
    ['新しいiPhoneのデータを検索する', '検索 iphone ﾃﾞｰﾀ', ['iPhone', 'データ', '検索']],
    ['ยินดีต้อนรับสู่ประเทศไทย', 'ประเทศ', ['ประเทศ']],
  ])('%s, by %s', async (text, typed, marked) => {
    await site.put(post('a', ['An opening.', text]), post('b', '京都の大学'))
    const page = await search(typed)
    expect(page.attributes('main li a', 'href')).toEqual(['/blog/a'])
    expect(page.texts('main li p mark')).toEqual(marked)
  })

  test('only what has every word, from its beginning, even across sections and marks', async () => {
    const children = ['Un', 'believ', 'able'].map((text) => ({_type: 'span', text}))
    await site.put(pageAt('/a', [hero('Red'), hero('Fox')]), post('b', block('', {children})))
    expect(await found('fox red')).toEqual(['/a'])
    expect(await found('fox blue')).toEqual([])
    expect(await found('unbelievable')).toEqual(['/blog/b'])
    expect(await found('able')).toEqual([])
    expect([await found('un'), await found('u')]).toEqual([['/blog/b'], []])
  })

  test('a video by the text under it, if it can be played', async () => {
    const video = (url) => ({_type: 'videoClip', url, caption: 'Filmed at dawn'})
    await site.put(post('a', video('https://vimeo.com/76979871')), post('b', video('nowhere')))
    expect([await found('dawn'), await found('vimeo')]).toEqual([['/blog/a'], []])
  })

  test('no keys, choices, addresses, icons or names for staff', async () => {
    const link = {label: 'Onward', href: 'https://example.com/zebra'}
    const items = [{_key: 'keyed', title: 'Card', icon: 'briefcase', link}]
    const cards = {_type: 'cards', heading: 'Top', tone: 'dark', anchor: 'jump', layout: 'tiles'}
    await site.put(
      pageAt('/a', [{...cards, items, stray: 'undeclared'}, sharing('s')], {
        seo: {keywords: ['stuffed']},
        formerPaths: ['/formerly'],
      }),
      shared('s', hero('Outer')),
    )
    expect(await found('onward card outer')).toEqual(['/a'])
    const unread = 'keyed briefcase zebra dark jump tiles undeclared stuffed formerly general inner'
    for (const word of unread.split(' ')) expect(await found(word), word).toEqual([])
  })

  test('a post by its category and author, under their present names', async () => {
    const category = {_id: 'c', _type: 'category', title: 'Botany'}
    await site.put(
      category,
      {_id: 'u', _type: 'author', name: 'Ines'},
      post('a', 'Text', {author: {_ref: 'u'}, categories: [{_ref: 'c'}]}),
    )
    expect(await found('botany ines')).toEqual(['/blog/a'])
    await site.put({...category, title: 'Zoology'})
    expect([await found('botany'), await found('zoology')]).toEqual([[], ['/blog/a']])
  })

  test('placeholders by their present values', async () => {
    await site.put(settings('Acme'), pageAt('/a', [hero('Ask {company}')]))
    expect((await search('acme')).texts('main li p')).toEqual(['Ask Acme'])
    expect(await found('company')).toEqual([])
    await site.put(settings('Zenith'))
    expect([await found('acme'), await found('zenith')]).toEqual([[], ['/a']])
  })

  test('titles first, then whole words, then frequent use, then the newest', async () => {
    await site.put(
      post('begins', 'Category category category'),
      post('old', 'One cat here', {publishedAt: '2020-01-01'}),
      post('new', 'One cat here', {publishedAt: '2021-01-01'}),
      post('often', 'Cat cat cat', {publishedAt: '2019-01-01'}),
      post('title-begins', 'Nothing', {title: 'Catalogue'}),
      post('title', 'Nothing', {title: 'A cat'}),
    )
    const order = ['title', 'title-begins', 'often', 'new', 'old', 'begins']
    expect(await found('cat')).toEqual(order.map((slug) => `/blog/${slug}`))
  })
})

describe("a project's own content", () => {
  const offer = defineSection(
    defineType({
      name: 'offer',
      type: 'object',
      fields: [
        defineField({name: 'text', type: 'string'}),
        defineField({name: 'note', type: 'string', options: {search: {weight: 0}}}),
        defineField({name: 'till', type: 'string', hidden: true}),
      ],
    }),
    {component: () => null},
  )
  const {site, found} = useSearch({config: {sections: [offer, upcoming], collections: [events]}})

  test('is found by its fields, but for those that it keeps out', async () => {
    await site.put(
      pageAt('/a', [
        {_type: 'offer', text: 'Half price', note: 'Margin', till: 'Ledger'},
        {_type: 'upcoming', heading: 'Soon'},
      ]),
      event('fair', {format: 'Workshop', day: '2028-01-01', body: [block('Half a day')]}),
    )
    expect((await found('half')).toSorted()).toEqual(['/a', '/events/fair'])
    expect(await found('soon')).toEqual(['/a'])
    for (const word of ['margin', 'ledger', 'workshop']) expect(await found(word), word).toEqual([])
  })
})

describe('what is never shown', () => {
  const {site, search, found} = useSearch()

  test('documents that are not public, not live, not to be indexed or not served', async () => {
    await site.put(
      post('draft', 'Secret', {_id: 'drafts.post-draft'}),
      post('private', 'Secret', {_id: 'private.post'}),
      post('future', 'Secret', {publishedAt: '2028-01-01T00:00:00Z'}),
      post('undated', 'Secret', {publishedAt: 'soon'}),
      post('noindex', 'Secret', {seo: {noIndex: true}}),
      post('nowhere', 'Secret', {slug: undefined}),
      post('twin', 'Open', {_createdAt: '2020-01-01T00:00:00Z', seo: {noIndex: true}}),
      post('twin', 'Secret', {_id: 'younger-twin'}),
      pageAt('/foreign', [hero('Secret')], {kind: 'unknown'}),
      {_id: 't', _type: 'teamMember', name: 'Secret'},
      shared('unused', hero('Secret')),
      post('open', 'No secret'),
    )
    expect(await found('secret')).toEqual(['/blog/open'])
  })

  test('what a page leaves out, in its snippet either', async () => {
    const teaser = {title: 'Secret', link: linkToPage('post-future')}
    await site.put(
      post('future', 'Text', {publishedAt: '2028-01-01T00:00:00Z'}),
      shared('hidden', hero('Secret', {hidden: true})),
      shared('drafts.draft', hero('Secret')),
      pageAt('/a', [
        hero('Open'),
        hero('Secret', {hidden: true}),
        hero('Secret', {startsAt: '2028-01-01T00:00:00Z'}),
        hero('Secret', {endsAt: '2026-01-01T00:00:00Z'}),
        hero('Secret', {startsAt: 'soon'}),
        {_type: 'faq', heading: 'Secret'},
        {_type: 'unknown', heading: 'Secret'},
        {_type: 'cards', heading: 'Secret', items: [teaser]},
        ...['hidden', 'draft', 'drafts.draft'].map(sharing),
      ]),
    )
    expect(await found('secret')).toEqual([])
    expect((await search('open')).texts('main li p')).toEqual(['Open'])
  })

  test('anything before its time or after it, with no write in between', async () => {
    const times = {startsAt: '2027-02-01T00:00:00Z', endsAt: '2027-03-01T00:00:00Z'}
    await site.put(
      pageAt('/own', [hero('Sale', times)]),
      pageAt('/shares', [sharing('s')]),
      shared('s', hero('Sale', times)),
      post('a', 'Sale', {publishedAt: '2027-02-15T00:00:00Z'}),
    )
    const at = async (time) => (site.clock.set(time), (await found('sale')).toSorted())
    expect(await at('2027-01-31T23:59:59Z')).toEqual([])
    expect(await at('2027-02-01T00:00:00Z')).toEqual(['/own', '/shares'])
    expect(await at('2027-02-15T00:00:00Z')).toEqual(['/blog/a', '/own', '/shares'])
    expect(await at('2027-03-01T00:00:00Z')).toEqual(['/blog/a'])
  })
})

describe('the index', () => {
  const {site, search, found, watchQueries} = useSearch()

  test('shows each publish on the next request', async () => {
    await site.put(post('a', 'Apple'), pageAt('/p', [sharing('s')]))
    expect(await found('apple')).toEqual(['/blog/a'])
    await site.put(post('a', 'Pear'), shared('s', hero('Apple')))
    expect([await found('apple'), await found('pear')]).toEqual([['/p'], ['/blog/a']])
    await site.put(shared('s', hero('Apple', {hidden: true})))
    await site.client.delete('post-a')
    expect([await found('apple'), await found('pear')]).toEqual([[], []])
  })

  test('follows a list page that moves its posts', async () => {
    await site.put(post('a', 'Apple'), pageAt('/news'))
    expect(await found('apple')).toEqual(['/blog/a'])
    const listPages = {post: {_ref: 'page-news'}}
    await site.put({_id: SINGLETON_IDS.siteStructure, _type: 'siteStructure', listPages})
    expect(await found('apple')).toEqual(['/news/a'])
  })

  test('shows a write that came while it was being built', async () => {
    await site.put(...postsOf(30, 'Apple'))
    await site.get('/search')
    const fetch = site.client.fetch.bind(site.client)
    watchQueries().mockImplementationOnce(async (...query) => {
      const answer = await fetch(...query)
      await site.put(post('p0', 'Apple', {seo: {noIndex: true}}))
      return answer
    })
    expect((await search('apple')).html).toContain('29 results')
  })

  test('reads nothing until the first search, and nothing for the next', async () => {
    await site.put(pageAt('/'), ...postsOf(150, 'Apple'))
    await site.get('/')
    const queries = watchQueries()
    await site.get('/search')
    expect(queries).toHaveBeenCalledTimes(0)
    await search('apple')
    expect(queries).toHaveBeenCalledTimes(2)
    await site.put(post('p1', 'Pear'))
    queries.mockClear()
    expect(await found('pear')).toEqual(['/blog/p1'])
    expect(queries).toHaveBeenCalledTimes(0)
  })

  test('starts over once most of it is out of date, and finds the same', async () => {
    await site.put(settings('Acme'), ...postsOf(600, '{company}'), post('a', 'Pear'))
    await search('acme')
    await site.put(settings('Zenith'))
    await search('zenith')
    await site.put(settings('Nadir'))
    const queries = watchQueries()
    expect((await search('nadir')).html).toContain('600 results')
    expect(queries.mock.calls.flatMap(([, {ids = []}]) => ids)).toContain('post-a')
    expect([await found('zenith'), await found('pear')]).toEqual([[], ['/blog/a']])
  })

  test('finds the second document at an address once the first has gone', async () => {
    const first = post('a', 'Apple', {_id: 'first', _createdAt: '2020-01-01T00:00:00Z'})
    await site.put(post('a', 'Pear'))
    expect(await found('pear')).toEqual(['/blog/a'])
    await site.put(first)
    expect([await found('apple'), await found('pear')]).toEqual([['/blog/a'], []])
    await site.client.delete('first')
    expect([await found('apple'), await found('pear')]).toEqual([[], ['/blog/a']])
  })

  test('is built before anyone searches when the switch is on', async () => {
    await site.put(SWITCH_ON, ...postsOf(30, 'Apple'))
    const queries = watchQueries()
    await site.get('/missing')
    await expect.poll(() => queries.mock.calls.some(([, {ids}]) => ids?.length === 30)).toBe(true)
  })

  test('takes documents that are together too large for one reply', async () => {
    const padding = 'x'.repeat(3_000_000)
    for (const each of postsOf(12, ['Apple', {_type: 'unknown', padding}])) await site.put(each)
    expect((await search('apple')).html).toContain('12 results')
  })

  test('gives 503 and not an empty list while the store fails, and then recovers', async () => {
    await site.put(...postsOf(30, 'Apple'))
    await site.get('/search')
    watchQueries().mockRejectedValueOnce(new Error('Down'))
    expect((await search('apple')).status).toBe(503)
    expect((await search('apple')).html).toContain('30 results')
  })
})

describe('the page', () => {
  const {site, search, found} = useSearch()

  test('has a title and one heading, and stays out of indexes and the cache', async () => {
    await site.put(post('a', 'Apple'))
    await search('apple')
    const page = await search('apple')
    expect(page.document.title).toMatch(/^Search results for “apple” \| /)
    expect(page.texts('h1')).toEqual(['Search'])
    expect(page.attributes('meta[name=robots]', 'content')).toEqual(['noindex,nofollow'])
    expect(page.headers.get('cache-status')).toBe('Pagewright; fwd=uri-miss')
    expect((await site.get('/sitemap.xml')).html).not.toContain('/search')
    expect((await site.get('/search.md')).status).toBe(404)
    expect((await site.get('/Search/?q=a')).headers.get('location')).toBe('/search?q=a')
  })

  test('says when nothing was asked, and when nothing was found', async () => {
    expect((await site.get('/search')).texts('main p')).toEqual([
      expect.stringContaining('Type a word'),
    ])
    expect((await search('yeti')).texts('main h2')).toEqual(['Nothing found for “yeti”'])
  })

  test('shows each result once over its pages', async () => {
    await site.put(...postsOf(23, 'Apple'))
    const pages = await Promise.all([1, 2, 99].map((page) => found('apple', `&page=${page}`)))
    expect(pages.map(({length}) => length)).toEqual([10, 10, 3])
    expect(new Set(pages.flat()).size).toBe(23)
    expect((await search('apple', '&page=2')).attributes('main nav a', 'href')).toEqual([
      '/search?q=apple',
      '/search?q=apple&page=3',
    ])
  })

  test('cuts a snippet around the most words, or else from the summary', async () => {
    const filler = 'Some other words. '.repeat(40)
    const body = ['An apple alone.', `${filler}An apple and a pear. ${filler}`]
    await site.put(post('a', body, {title: 'Orchard', excerpt: 'In brief.'}))
    const [snippet] = (await search('pear apple')).texts('main li p')
    expect(snippet).toMatch(/^…\w.{20,70}An apple and a pear\. .{50,150}…$/)
    expect((await search('orchard')).texts('main li p')[0]).toMatch(/^In brief\. An apple alone/)
  })

  test('prefers a snippet with the words that the title lacks', async () => {
    await site.put(post('a', ['Apple. '.repeat(60), 'A pear.'], {title: 'Apple'}))
    expect((await search('apple pear')).texts('main li p')).toEqual(['A pear.'])
  })

  test('keeps markup as text', async () => {
    const markup = '<img src=x onerror="alert(1)">'
    await site.put(post('a', markup, {title: markup}))
    const page = await search(markup)
    expect(page.texts('main img')).toEqual([])
    expect(page.texts('main li :is(a, p)')).toEqual([markup, markup])
    expect(page.attributes('main input', 'value')).toEqual([markup])
  })

  test.each(['a '.repeat(3000), 'x'.repeat(5000), '(.*[\\', '\0\u202e', '😀', '__proto__'])(
    'answers the odd query %#',
    async (typed) => {
      await site.put(post('a', 'A text'))
      const page = await search(typed)
      expect(page.status).toBe(200)
      expect(page.document.title.length).toBeLessThan(260)
    },
  )

  test('heeds sixteen words', async () => {
    const words = Array.from({length: 17}, (_, n) => `word${n}x`)
    await site.put(post('a', words.slice(0, 16).join(' ')), post('b', words.slice(0, 15).join(' ')))
    expect(await found(words.join(' '))).toEqual(['/blog/a'])
  })

  test('stays inside a preview, where it finds what is published', async () => {
    await site.put(post('a', 'Apple'), post('b', 'Apple', {_id: 'drafts.post-b'}))
    const page = await site.get('/preview/search?q=apple', {headers: {'x-test-staff': '1'}})
    expect(page.attributes('main li a', 'href')).toEqual(['/preview/blog/a'])
    expect(page.attributes('main form', 'action')).toEqual(['/preview/search'])
  })
})

describe('the header', () => {
  const {site, search} = useSearch()
  const forms = async () => (await site.get('/')).attributes('header form', 'action')

  test('has a field once it is switched on', async () => {
    await site.put(pageAt('/'))
    expect(await forms()).toEqual([])
    await site.put(SWITCH_ON)
    expect(await forms()).toEqual(['/search'])
  })

  test.each([
    ['page', pageAt('/search', [hero('Executive search')]), null],
    ['redirect', {_id: 'r', _type: 'redirect', from: '/search', to: {href: '/'}}, '/?q=a'],
    ['former address', pageAt('/jobs', [], {formerPaths: ['/search']}), '/jobs?q=a'],
  ])("has none while staff's %s has the address", async (_name, rival, location) => {
    await site.put(pageAt('/'), SWITCH_ON)
    await forms()
    await site.put(rival)
    const reply = await search('a')
    expect(reply.headers.get('location')).toBe(location)
    expect(reply.texts('h1')).toEqual(location ? [] : ['Executive search'])
    expect(await forms()).toEqual([])
    await site.client.delete(rival._id)
    expect((await search('a')).texts('h1')).toEqual(['Search'])
    expect(await forms()).toEqual(['/search'])
  })
})
