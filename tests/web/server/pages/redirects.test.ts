import {expect, test} from 'vitest'
import {audit, readContent} from '../../../../schemas/audit/audit.ts'
import {checkRedirectList} from '../../../../schemas/publishing/redirect-list.ts'
import {formerPathsAfter} from '../../../../schemas/publishing/renaming.ts'
import {retirementOf} from '../../../../studio/app/actions/retirement.ts'
import {readRows} from '../../../../studio/app/publishing/read-rows.ts'
import {model, routing} from '../../../support/model.ts'
import {hero, linkToPage, pageAt, SITE_URL} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'
import {problemsOf} from '../../../support/validate.ts'

const site = useSite()
const redirect = (from, to) => ({
  _id: `r${from.replace(/\W/g, '-')}`,
  _type: 'redirect',
  from,
  to: typeof to === 'string' ? {href: to} : to,
})

async function answerTo(path) {
  const {status, headers} = await site.get(path)
  return headers.get('location') ?? status
}

test('a, b, c and back to a: every old address is one hop away, until another post takes it', async () => {
  let live = {_id: 'p', _type: 'post', title: 'P', slug: {current: 'a'}}
  for (const current of ['b', 'c', 'a']) {
    const next = {...live, slug: {current}}
    live = {...next, formerPaths: formerPathsAfter(live, next, model)}
  }
  await site.put(live)
  expect(await Promise.all(['/blog/a', '/blog/b', '/blog/c'].map(answerTo))).toEqual([
    200,
    '/blog/a',
    '/blog/a',
  ])
  await site.put({_id: 'q', _type: 'post', title: 'Q', slug: {current: 'b'}})
  expect(await answerTo('/blog/b')).toBe(200)
})

test('going back to a revision from before two renames keeps both addresses', () => {
  const live = pageAt('/c', [], {formerPaths: ['/a', '/b']})
  expect(formerPathsAfter(live, pageAt('/a'), model).toSorted()).toEqual(['/b', '/c'])
  expect(formerPathsAfter(live, {...live, formerPaths: ['/b']}, model)).toEqual(['/b'])
})

test('tidying an imported address leaves a post that can be published', async () => {
  const live = {_id: 'p', _type: 'post', title: 'P', slug: {current: 'Mein Café'}}
  const next = {...live, slug: {_type: 'slug', current: 'mein-cafe'}}
  const tidied = {...next, formerPaths: formerPathsAfter(live, next, model)}
  await site.put(tidied)
  expect([await problemsOf(tidied, site.client), await answerTo('/blog/mein%20caf%C3%A9')]).toEqual(
    [[], '/blog/mein-cafe'],
  )
  expect(
    await problemsOf({...next, formerPaths: ['old', '/Old', '/old/', '/']}, site.client),
  ).toHaveLength(4)
})

test("a renamed page's files move with it, unless one has a redirect of its own", async () => {
  await site.put(
    pageAt('/new', [], {formerPaths: ['/old', '/older']}),
    redirect('/older.md', '/new'),
    redirect('/away', 'https://other.example/'),
  )
  expect(await Promise.all(['/old.md', '/older.md', '/old.pdf', '/away.md'].map(answerTo))).toEqual(
    ['/new.md', '/new', '/new.pdf', 404],
  )
})

test('a retired address leads where was chosen, although another page had it before', async () => {
  const live = pageAt('/offer')
  await site.put(
    live,
    pageAt('/about'),
    pageAt('/last-offer', [], {formerPaths: ['/offer', '/sale']}),
  )
  await site.client.mutate(await retirementOf(site.client, routing, live, 'page-about'))
  expect([await answerTo('/offer'), await answerTo('/sale')]).toEqual(['/about', '/last-offer'])
  await site.put(live)
  expect(await answerTo('/offer')).toBe(200)
})

test("a target written with the site's own domain is one hop away, and cannot loop", async () => {
  await site.put(
    pageAt('/new', [], {formerPaths: ['/old']}),
    redirect('/a', `${SITE_URL}/old`),
    redirect('/b', `${SITE_URL}/b`),
  )
  expect([await answerTo('/a'), await answerTo('/b')]).toEqual(['/new', 404])
})

test('a chain is one hop, a loop is a 404, and a live page wins', async () => {
  await site.put(
    pageAt('/new', [], {formerPaths: ['/renamed']}),
    redirect('/old.html', '/middle'),
    redirect('/middle', '/renamed#part'),
    redirect('/new', '/elsewhere'),
    redirect('/away', 'https://other.example/ü'),
    redirect('/x', '/y'),
    redirect('/y', '/x'),
    redirect('/script', 'javascript:alert(1)'),
  )
  const answers = await Promise.all(['/OLD.html', '/new', '/away', '/x', '/script'].map(answerTo))
  expect(answers).toEqual(['/new', 200, 'https://other.example/%C3%BC', 404, 404])
})

test('an address with a query redirects although its path is a cached page', async () => {
  await site.put(pageAt('/'), pageAt('/about'))
  expect(await answerTo('/?p=12')).toBe(200)
  await site.put(redirect('/?p=12', linkToPage('page-about')), redirect('/?p=13', '/?p=13&again=1'))
  expect(await Promise.all(['/?utm_source=x&p=12', '/?p=1', '/', '/?p=13'].map(answerTo))).toEqual([
    '/about?utm_source=x',
    200,
    200,
    200,
  ])
  expect((await site.get('/?p=12')).headers.get('cache-control')).toBe('no-cache')
  expect(JSON.parse((await site.get('/_view/?p=12')).html).redirect).toBe('/about?')
})

test('the Studio refuses a redirect that loops, repeats or is not in the one form', async () => {
  await site.put(redirect('/a', '/b'))
  const problems = async (from, to) =>
    (await problemsOf({...redirect(from, to), _id: 'new'}, site.client)).join()
  expect([
    await problems('/b', '/a'),
    await problems('/a', '/c'),
    await problems('/Old/', '/c'),
    await problems('/*/feed', '/a'),
    await problems('/blog/:slug', '/a'),
    await problems('/c/*', '/a'),
  ]).toEqual([
    'from: This leads round in a loop.',
    'from: Another redirect has this address.',
    'from: Write it like this: /old',
    'from: A * can only end a path, as in /category/*.',
    'from: For all the addresses under a path, end it with /*.',
    '',
  ])
})

const check = (text) =>
  checkRedirectList(readRows(text), {
    redirects: [{_id: 'r', from: '/kept', href: '/back'}],
    livePaths: new Set(['/live']),
    formerPaths: new Set(['/renamed']),
    hosts: [],
  })

test.each([
  '\uFEFFOld\tNew\r\nhttps://old.example/About-Us.html\thttps://old.example/about\r\n\r\n/?p=12\t/blog/x\t301\r\n',
  '"Old URL","New URL"\n"/about-us.html", /about\n"/?p=12","/blog/x"',
  '/about-us.html;/about\n?p=12;/blog/x',
  '  /about-us.html   /about\r/?p=12 /blog/x',
])('reads a list as people paste it (%#)', (text) => {
  expect(check(text).map(({from, to, problem}) => [from, to, problem])).toEqual([
    ['/about-us.html', '/about', undefined],
    ['/?p=12', '/blog/x', undefined],
  ])
})

test('names the line of each fault in a list', () => {
  const rows = check(
    '/a\t/b\n/b\t/a\n/back\t/kept\n/live\t/a\nabout\t/x\n/c\tjavascript:1\n/d\t/e\n/d\t/f\n/d\t/e\n/renamed\t/a',
  )
  expect(rows.map(({line, problem, skipped}) => `${line} ${problem ?? skipped ?? 'ok'}`)).toEqual([
    '1 This leads round in a loop.',
    '2 This leads round in a loop.',
    '3 This leads round in a loop.',
    '4 A live page has this address.',
    '5 Start the old address with a slash or https://.',
    '6 Start the new address with a slash or https://.',
    '7 ok',
    '8 Line 7 sends this address somewhere else.',
    '9 The same as line 7.',
    '10 A page has this among its former addresses.',
  ])
})

test('a pattern takes all under its path, unless something more exact does', async () => {
  await site.put(
    pageAt('/category/live'),
    redirect('/category/*', '/blog?from=old'),
    redirect('/category/news/*', '/news/*'),
    redirect('/category/one', '/about'),
  )
  const asked = [
    '/category',
    '/category/a/b?utm_source=x',
    '/category/news/a/b',
    '/category/one',
    '/category/live',
    '/categoryx',
  ]
  expect(await Promise.all(asked.map(answerTo))).toEqual([
    '/blog?from=old',
    '/blog?from=old&utm_source=x',
    '/news/a/b',
    '/about',
    200,
    404,
  ])
})

test.each(['r%c3%a9novation', 'r%C3%A9novation', 'rénovation', 're\u0301novation'])(
  'the slug %s is one address, as is a former path written so',
  async (current) => {
    const post = {_id: 'p', _type: 'post', title: 'P', slug: {current}}
    await site.put({...post, formerPaths: [`/old/${current}`]})
    const address = '/blog/r%C3%A9novation'
    const others = ['/blog/r%c3%a9novation', '/blog/r%25c3%25a9novation', '/old/r%C3%A9novation']
    expect(await Promise.all([address, ...others].map(answerTo))).toEqual([
      200,
      address,
      address,
      address,
    ])
  },
)

test('links follow a retired page to its successor, and to the next, unless told not to', async () => {
  const buttons = [{_key: 'a', label: 'Book', ...linkToPage('page-book', {anchor: 'form'})}]
  await site.put(
    pageAt('/', [hero('Home', {buttons})]),
    ...['/book', '/contact', '/about'].map((path) => pageAt(path)),
  )
  const retire = async (path, ...choices) =>
    site.client.mutate(await retirementOf(site.client, routing, pageAt(path), ...choices))
  const links = async () => (await site.get('/')).attributes('main a', 'href')
  await retire('/book', 'page-contact')
  expect(await links()).toEqual(['/contact'])
  const {topics} = audit(
    await readContent(site.client, model),
    {siteUrl: SITE_URL},
    site.clock.time,
    model,
  )
  expect(topics.find(({topic}) => topic === 'links').findings).toEqual([])
  await retire('/contact', 'page-about', false)
  expect([await links(), await answerTo('/book')]).toEqual([[], '/about'])
  await site.put({...pageAt('/meet'), _id: 'page-book'})
  expect([await links(), await answerTo('/book')]).toEqual([['/meet#form'], '/meet'])
})
