import {JSDOM} from 'jsdom'
import sharp from 'sharp'
import {extractText, getDocumentProxy} from 'unpdf'
import {beforeEach, expect, test} from 'vitest'
import {block, hero, pageAt} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite()
const NASTY = `<b>Q&A</b> ]]> </script> [x](javascript:1) (\\)`
const STEGA = '\u200b\u200c\u200d\ufeff'.repeat(50)
const settings = {
  _id: 'pagewright-site-settings',
  _type: 'siteSettings',
  company: 'Acme',
  keywords: ['agency'],
}
const post = {
  _id: 'p',
  _type: 'post',
  title: NASTY,
  excerpt: `${NASTY}\u0008`,
  slug: {current: 'a&b'},
  publishedAt: '2026-05-01T10:00:00Z',
}

beforeEach(() => site.put(settings))

const graphAt = async (path) =>
  JSON.parse((await site.get(path)).texts('[type="application/ld+json"]')[0])['@graph']
const xmlAt = async (path) =>
  new JSDOM((await site.get(path)).html, {contentType: 'application/xml'}).window.document
const bytesAt = async (path) => (await site.app.request(path)).bytes()
const clauses = (...body) => ({
  _type: 'legalClauses',
  collapsible: true,
  items: [
    {title: 'First', body: [block('One')]},
    {title: 'Fees', body},
  ],
})

test('describes a service page, its questions and its trail, and never its quotes', async () => {
  const faq = {_type: 'faq', heading: 'Q', items: [{question: NASTY, answer: [block('Yes.')]}]}
  await site.put(
    {_id: 't', _type: 'testimonial', quote: 'Great', name: 'Ann', rating: 5},
    pageAt('/services', [], {title: 'Services'}),
    pageAt('/services/seo', [faq, {_type: 'testimonials', heading: 'T'}], {
      title: 'SEO',
      kind: 'service',
    }),
  )
  const graph = await graphAt('/services/seo')
  expect(graph.map((node) => node['@type'])).toEqual([
    'Organization',
    'WebSite',
    'WebPage',
    'Service',
    'FAQPage',
    'BreadcrumbList',
  ])
  expect(graph[1].potentialAction).toBeUndefined()
  await site.put(pageAt('/blog'))
  expect((await graphAt('/services/seo'))[1].potentialAction.target).toBe(
    'https://www.example.com/blog?q={search_term_string}',
  )
  expect(graph[4].mainEntity).toMatchObject([{name: NASTY, acceptedAnswer: {text: 'Yes.'}}])
  expect(graph[5].itemListElement.map(({name}) => name)).toEqual(['Home', 'Services', 'SEO'])
})

test('describes an about page with its founders, and a post with its dates', async () => {
  await site.put(
    {_id: 'm', _type: 'teamMember', name: 'Imani'},
    {...settings, foundingDate: '2020-01-01', founders: [{_ref: 'm'}]},
    pageAt('/about', [], {purpose: 'AboutPage'}),
    post,
  )
  const [organization, , about] = await graphAt('/about')
  expect([organization.foundingDate, organization.founder[0].name, about['@type']]).toEqual([
    '2020-01-01',
    'Imani',
    'AboutPage',
  ])
  expect((await graphAt('/blog/a%26b'))[3]).toMatchObject({
    '@type': 'BlogPosting',
    headline: NASTY,
    datePublished: '2026-05-01T10:00:00.000Z',
    dateModified: '2027-01-12T15:30:00.000Z',
  })
})

test("keeps click-to-edit's invisible characters out of the head and of choices, but not an emoji's joiner", async () => {
  await site.put(
    pageAt('/p', [hero('Hi', {tone: `dark${STEGA}`})], {
      title: `Pricing 👩‍💻${STEGA}`,
      summary: `${'a '.repeat(70)}${STEGA}end`,
    }),
  )
  const page = await site.get('/p')
  expect([page.texts('title'), page.attributes('main > section', 'data-tone')]).toEqual([
    ['Pricing 👩‍💻 | Acme'],
    ['dark'],
  ])
  expect(page.attributes('[name=description]', 'content')).toEqual([`${'a '.repeat(70)}end`])
  expect(JSON.stringify(await graphAt('/p'))).not.toContain('\u200b')
})

test("caps keywords at twenty: the page's, the site's, then ten long words", async () => {
  const words = (prefix, length) => Array.from({length}, (_, index) => `${prefix}${index}`)
  const keywordsOf = async (keywords) => {
    await site.put(
      pageAt('/k', [], {title: 'Big and', summary: words('word', 12).join(' '), seo: {keywords}}),
    )
    return (await site.get('/k')).attributes('[name=keywords]', 'content')[0].split(', ')
  }
  expect(await keywordsOf(['Own'])).toEqual(['Own', 'agency', ...words('word', 10)])
  expect(await keywordsOf(words('own', 30))).toHaveLength(20)
})

test('the sitemap and the feed are well-formed, and list only what may be found', async () => {
  await site.put(
    post,
    pageAt('/a'),
    pageAt('/hidden', [], {seo: {noIndex: true}}),
    pageAt('/draft', [], {_id: 'drafts.d'}),
  )
  const locations = [...(await xmlAt('/sitemap.xml')).querySelectorAll('loc')].map(
    ({textContent}) => textContent,
  )
  expect(locations).toEqual(['https://www.example.com/a', 'https://www.example.com/blog/a%26b'])

  const item = (await xmlAt('/rss.xml')).querySelector('item')
  expect(JSDOM.fragment(item.querySelector('description').textContent).textContent).toBe(NASTY)
  expect(item.querySelector('link').textContent).toBe('https://www.example.com/blog/a%26b')
  expect((await site.get('/robots.txt')).html).toContain(
    'Sitemap: https://www.example.com/sitemap.xml',
  )
  expect((await site.get('/llms.txt')).html).toContain(
    '- [Page at /a](https://www.example.com/a.md)',
  )
})

test('the Markdown form holds what the page shows, as text, and no control', async () => {
  const table = {_type: 'table', rows: [{cells: ['Plan', 'Fee']}, {cells: ['A|B', '5%']}]}
  await site.show(
    hero('Terms', {highlight: 'of use'}),
    hero('Hidden', {hidden: true}),
    clauses(block(NASTY), table),
  )
  const {html, headers} = await site.get('/test.md')
  expect(headers.get('content-type')).toBe('text/markdown; charset=utf-8')
  expect(html).toMatch(
    /^# Terms of use\n\n## 1\. First\n\nOne\n\n## 2\. Fees\n\n\\<b>Q\\&A\\<\/b>.*\\\[x\]\\\(javascript/,
  )
  expect(html).toContain('| A\\|B | 5%')
  expect(html).not.toMatch(/Hidden|Download PDF|Print/)
})

test.each([NASTY, 'Zażółć, Ελλάδα и Москва'])(
  'the PDF holds the published text: %s',
  async (words) => {
    await site.show(hero('Terms'), clauses(block(words), block('Item', {listItem: 'bullet'})))
    await site.put(pageAt('/test', [clauses(block('DRAFT'))], {_id: 'drafts.page-test'}))
    const {text} = await extractText(await bytesAt('/test.pdf'), {mergePages: true})
    expect(text.replace(/\s+/g, ' ')).toContain(`Acme Terms 1. First One 2. Fees ${words} • Item`)
  },
)

test('a clause that opens and closes is a heading in the PDF, like any other', async () => {
  await site.show(hero('Terms'), {...clauses(block('Two')), collapsible: true})
  const outline = await (await getDocumentProxy(await bytesAt('/test.pdf'))).getOutline()
  expect(outline.map(({title}) => title)).toEqual(['Terms', '1. First', '2. Fees'])
})

test('only a legal text has a PDF', async () => {
  await site.show(hero('Plain'))
  expect((await site.get('/test.pdf')).status).toBe(404)
})

test('the social image is a real one, at an address that changes with what it shows', async () => {
  const addressFor = async (title) => {
    await site.put(pageAt('/s', [], {title}))
    return (await site.get('/s')).attributes('[property="og:image"]', 'content')[0]
  }
  const [first, second] = [await addressFor('One'), await addressFor(NASTY)]
  expect(first).not.toBe(second)
  expect(await sharp(await bytesAt(second)).metadata()).toMatchObject({
    format: 'png',
    width: 1200,
    height: 630,
  })
})

test("the PDF keeps line breaks and long cells, and a step's number stays out of its figures", async () => {
  const long = Array.from({length: 900}, (_, index) => `w${index}`).join(' ')
  const steps = {_type: 'process', heading: 'Steps', items: [{title: 'Review', when: '3-5 days'}]}
  await site.show(
    clauses(block('Suite 4\nMain Road'), {
      _type: 'table',
      rows: [{cells: ['A', 'B']}, {cells: ['x', long]}],
    }),
    steps,
  )
  const {text} = await extractText(await bytesAt('/test.pdf'), {mergePages: false})
  expect(text.join('\n')).toMatch(/Suite 4\nMain Road\n[^]*w899\n[^]*\n3-5 days\n/)
})

test("the PDF puts a step's time under its title, repeats a table's header, and ends no page on a heading", async () => {
  const rows = Array.from({length: 70}, (_, n) => ({cells: [`Row ${n}`, 'word '.repeat(n % 25)]}))
  const items = Array.from({length: 40}, (_, n) => ({
    title: `Step ${n}`,
    when: `Day ${n}`,
    text: 'Words here. '.repeat(n % 30) || 'Words',
  }))
  await site.show(clauses({_type: 'table', rows: [{cells: ['Service', 'Share']}, ...rows]}), {
    _type: 'process',
    heading: 'Steps',
    items,
  })
  const {text: pages} = await extractText(await bytesAt('/test.pdf'), {mergePages: false})
  const withRows = pages.filter((page) => /Row \d/.test(page))
  expect(withRows.length).toBeGreaterThan(2)
  expect(withRows.map((page) => page.match(/Service Share/g).length)).toEqual(withRows.map(() => 1))
  expect(pages.join('\n').match(/Row \d+/g)).toHaveLength(70)
  for (const {title, when} of items) expect(pages.join('\n')).toContain(`${title}\n${when}\nWords`)
})

test('robots may read uploaded files', async () => {
  expect((await site.get('/robots.txt')).html).toContain('Allow: /lake/files/\n')
})
