import {expect, test} from 'vitest'
import {pageAt} from '../../../support/site.ts'
import {picture} from '../files.ts'
import {saveExport, saveFolder, settings, useNewSite} from './exports.ts'
import {attachment, category, HOME, item, page} from './wxr.ts'

const site = useNewSite()

const expectHops = async (expected) =>
  expect(await site.hops(Object.keys(expected))).toEqual(expected)

test('every old address answers one 301 to its place', async () => {
  const file = saveExport([
    category(3, 'cuisine', 'Cuisine'),
    category(4, 'desserts', 'Petits desserts', 'cuisine'),
    item(1, {slug: 'tarte', terms: [['category', 'desserts']], meta: [['_wp_old_slug', 'flan']]}),
    page(2, 'equipe'),
    page(5, 'odile', {parent: 2, link: `${HOME}/equipe/odile.html`}),
    attachment(90, '2011/05/Été.png'),
    attachment(91, 'tarifs.pdf'),
  ])
  const assetsFrom = saveFolder({'2011/05/Été.png': await picture('red'), 'tarifs.pdf': 'tarifs'})
  await site.bring(file, {assetsFrom})
  const image = expect.stringMatching(/^\/lake\/images\/\S+\.png$/)
  await expectHops({
    '/2011/05/tarte/': '/blog/tarte',
    '/2011/05/tarte/feed/': '/blog/tarte',
    '/2011/05/flan/': '/blog/tarte',
    '/?p=1': '/blog/tarte',
    '/index.php?p=1&utm_source=a': '/blog/tarte?utm_source=a',
    '/?page_id=5': '/equipe/odile',
    '/equipe/odile.html': '/equipe/odile',
    '/equipe/': '/equipe',
    '/category/cuisine/desserts/page/2/': '/blog?category=petits-desserts',
    '/?cat=3': '/blog?category=cuisine',
    '/tag/pommes/': '/blog',
    '/2011/05/': '/blog',
    '/feed/': '/rss.xml',
    '/?feed=rss2': '/rss.xml',
    '/wp-content/uploads/2011/05/%C3%89t%C3%A9.png': image,
    '/wp-content/uploads/2011/05/%C3%89t%C3%A9-300x200.png': image,
    '/?attachment_id=90': image,
    '/wp-content/uploads/tarifs.pdf': expect.stringMatching(/^\/lake\/files\/\S+\.pdf$/),
    '/2011/05/autre/': 404,
  })

  await site.client
    .patch((await site.titled('Petits desserts'))._id)
    .set({title: 'Sucré'})
    .commit()
  await site.put({_id: 'r', _type: 'redirect', from: '/?p=1', to: {href: '/equipe'}})
  await expectHops({'/?cat=4': '/blog?category=sucr%C3%A9', '/?p=1': '/equipe'})
})

test('links between items become references, whichever address they were written with', async () => {
  const home = 'https://www.carnet.example/journal'
  const hrefs = {
    [`${home}/2011/05/billet-2/#more-2`]: '/blog/billet-2',
    'http://carnet.example/journal/?p=2': '/blog/billet-2',
    'http://ancien.example/journal/archives/billet-2.html': '/blog/billet-2',
    '../billet-2/': '/blog/billet-2',
    '/journal/category/mer/': '/blog?category=mer',
    [`${home}/perdu/`]: `${home}/perdu/`,
    'odile@example.org': 'mailto:odile@example.org',
    'example.com': 'https://example.com/',
    'www.ailleurs.example/a b': 'https://www.ailleurs.example/a%20b',
  }
  const content = Object.keys(hrefs).map((href) => `<a href="${href}">lien</a>`)
  const {report} = await site.bring(
    saveExport(
      [
        item(1, {home, content: content.join(', ')}),
        item(2, {home, guid: 'http://ancien.example/journal/?p=2', terms: [['category', 'mer']]}),
      ],
      {home},
    ),
  )
  expect((await site.get('/blog/billet-1')).attributes('article a', 'href')).toEqual(
    Object.values(hrefs),
  )
  const {markDefs} = (await site.titled('Billet 1')).body[0]
  expect(markDefs.filter((link) => link.page?._weak)).toHaveLength(4)
  expect(report).toMatch(/match nothing imported[^;]*perdu\/$/m)
  await expectHops({
    '/journal/': '/blog',
    '/journal/?p=2': '/blog/billet-2',
    '/journal/feed': '/rss.xml',
  })
})

test('takes over no address, and says so', async () => {
  await site.put(
    pageAt('/'),
    pageAt('/contact', [], {formerPaths: ['/ecrire']}),
    pageAt('/tarifs', [], {_id: 'drafts.tarifs'}),
    {_id: 'r', _type: 'redirect', from: '/promo', to: {href: '/contact'}},
    {_id: 's', _type: 'redirect', from: '/offres/*', to: {href: '/contact'}},
    {_id: 'ours', _type: 'post', title: 'Ours', slug: {current: 'bonjour'}},
  )
  const {report} = await site.bring(
    saveExport([
      ...['contact', 'ecrire', 'tarifs', 'promo', 'studio', 'search', 'blog'].map((slug, at) =>
        page(at + 1, slug),
      ),
      page(10, 'visite', {parent: 5, link: `${HOME}/studio/visite/`}),
      page(11, 'accueil', {link: `${HOME}/`}),
      page(12, 'offres'),
      item(20, {slug: 'bonjour'}),
      item(21, {slug: 'bonjour-2'}),
    ]),
  )
  await expectHops({
    '/?p=1': '/contact-2',
    '/?p=2': '/ecrire-2',
    '/?p=3': '/tarifs-2',
    '/?p=4': '/promo-2',
    '/?p=10': '/studio-2/visite',
    '/?p=6': '/search-2',
    '/?p=7': '/blog',
    '/?p=11': '/accueil',
    '/2011/05/bonjour/': '/blog/bonjour-3',
    '/?p=21': '/blog/bonjour-2',
    '/ecrire': '/contact',
    '/promo': '/contact',
  })
  expect((await site.get('/contact')).texts('h1')).toEqual(['Page at /contact'])
  expect((await site.get('/blog')).html).toContain('Billet 20')
  expect(report).toContain('theirs is in use: contact (line 10): /contact-2, not /contact')
  expect(report).toContain('the redirect from /offres/* no longer answers /offres')
  expect(report).toContain('they are in use: contact (line 10): /contact')
  expect(await site.faults()).toEqual([])
})

const inLanguage = (id, language, link) =>
  item(id, {
    slug: 'menu',
    link,
    terms: [
      ['language', language],
      ['post_translations', 'pll_1'],
    ],
  })

test('translations are linked, and their language is offered with a blog of its own', async () => {
  await site.put(
    settings(),
    pageAt('/'),
    pageAt('/journal', [{_key: 'a', _type: 'blogIndex', heading: 'All'}]),
    {
      _id: 'pagewright-site-structure',
      _type: 'siteStructure',
      listPages: {post: {_type: 'reference', _ref: 'page-journal', _weak: true}},
    },
  )
  const file = saveExport(
    [inLanguage(1, 'fr', `${HOME}/menu/`), inLanguage(2, 'en', `${HOME}/en/menu/`)],
    {language: 'fr-FR'},
  )
  expect((await site.bring(file)).report).toContain('French is offered, under /fr')
  await expectHops({
    '/menu/': '/fr/journal/menu',
    '/en/menu/': '/journal/menu',
    '/feed/': '/fr/rss.xml',
    '/en/feed/': '/rss.xml',
    '/tag/a': '/fr/journal',
  })
  expect((await site.get('/journal/menu')).attributes('link[hreflang=fr]', 'href')).toEqual([
    'https://www.example.com/fr/journal/menu',
  ])
  expect((await site.get('/fr/journal')).html).toContain('Billet 1')
  expect(await site.faults()).toEqual([])
  expect((await site.bring(file)).created).toEqual([])
})

test('a French blog stays in the blog of an English site, and moves when French is added', async () => {
  await site.put(settings())
  const {report} = await site.bring(saveExport([item(1)], {language: 'fr-FR'}))
  expect(report).toMatch(/languages that the site does not list.*French/)
  expect(await site.hop('/2011/05/billet-1/')).toBe('/blog/billet-1')
  await site.put(settings({languages: {codes: ['en', 'fr']}}))
  expect(await site.hop('/2011/05/billet-1/')).toBe('/fr/blog/billet-1')
})
