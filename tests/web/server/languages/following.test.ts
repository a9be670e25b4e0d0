import {beforeEach, expect, test} from 'vitest'
import {translationIdOf} from '../../../../schemas/languages/translations.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {groupAround, postAt, speaking, translated, versionIn} from '../../../support/languages.ts'
import {block, hero, linkToPage, pageAt} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite()
const prices = pageAt('/prices', [hero('Prices')], {title: 'Prices'})
const tarifs = {slug: {current: '/tarifs'}, title: 'Tarifs'}
const refer = ({_id}) => ({_ref: _id, _weak: true})

beforeEach(() => site.put(speaking(['en', 'fr']), ...translated(pageAt('/'), {fr: '/'})))

async function showFrench(...sections) {
  await site.put({...pageAt('/essai', sections), language: 'fr'})
  return site.get('/fr/essai')
}

const linksIn = ({document}, selector) =>
  [...document.querySelectorAll(selector)].map((link) =>
    [link.getAttribute('href'), link.hreflang, link.textContent].filter(Boolean).join(' | '),
  )

test('a link leads to the original, marked, until a translation is published', async () => {
  await site.put(prices, groupAround(prices, ['fr']))
  const buttons = [linkToPage(prices._id, {anchor: 'top'}), {label: 'Voir', href: '/prices?x=1'}]
  expect(linksIn(await showFrench(hero('Essai', {buttons})), 'main a')).toEqual([
    '/prices#top | en | Prices (anglais)',
    '/prices?x=1 | en | Voir (anglais)',
  ])
  await site.put(versionIn('fr', prices, tarifs))
  expect(linksIn(await site.get('/fr/essai'), 'main a')).toEqual([
    '/fr/tarifs#top | Tarifs',
    '/fr/tarifs?x=1 | Voir',
  ])
  await site.put(speaking(['fr', 'en'], {}, 'en'))
  expect(linksIn(await site.get('/essai'), 'main a')[1]).toBe('/tarifs?x=1 | Voir')
})

test('a link to a translation leads English readers to the English', async () => {
  await site.put(...translated(prices, {fr: tarifs}))
  const page = await site.show(hero('Test', {buttons: [linkToPage(`${prices._id}--fr`)]}))
  expect(linksIn(page, 'main a')).toEqual(['/prices | Prices'])
})

test('menus take their pages’ French names, and then their own translation', async () => {
  const menus = {
    _id: SINGLETON_IDS.navigation,
    _type: 'navigation',
    header: [{_type: 'siteLink', ...linkToPage(prices._id, {label: 'What it costs'})}],
    footer: [{title: 'Legal', pages: 'legal'}],
  }
  const [terms, privacy] = ['/terms', '/privacy'].map((path) => pageAt(path, [], {kind: 'legal'}))
  await site.put(menus, ...translated(prices, {fr: tarifs}), terms)
  await site.put(...translated(privacy, {fr: '/vie-privee'}))
  const page = await site.get('/fr')
  expect(linksIn(page, '#main-menu a')).toEqual(['/fr/tarifs | Tarifs', '/ | en | English'])
  expect(page.attributes('footer ul a', 'href')).toEqual(['/fr/vie-privee'])
  expect(page.attributes('header > div > a', 'href')).toEqual(['/fr'])

  await site.put(versionIn('fr', menus, {header: [{...menus.header[0], label: 'Nos prix'}]}))
  expect((await site.get('/fr')).texts('#main-menu a')[0]).toBe('Nos prix')
  expect((await site.get('/')).texts('#main-menu a')).toEqual(['What it costs', 'Français'])
})

test('the words of the settings are translated, and their facts are stored once', async () => {
  const hours = {days: ['Monday', 'Tuesday', 'Wednesday'], opens: '9:00 AM', closes: '5:00 PM'}
  const words = {announcement: 'Closed today', footerNote: 'Made by hand', notFoundHeading: 'Gone'}
  await site.put(speaking(['en', 'fr'], {...words, hours, phone: '555-0100'}))
  const before = await site.get('/fr/rien')
  expect(before.texts('[lang=en]:not(a)')).toEqual(['Closed today ', 'Made by hand'])
  expect(before.texts('h1')).toEqual(['Oups\u00a0! Page introuvable'])

  await site.put({
    _id: translationIdOf(SINGLETON_IDS.siteSettings, 'fr'),
    _type: 'pagewright.settingsTranslation',
    announcement: 'Appelez le {phone}, {hours}',
    notFoundHeading: 'Disparu',
    phone: '999',
  })
  const after = await site.get('/fr/rien')
  expect(after.texts('aside p, h1')).toEqual([
    'Appelez le 555-0100, lun.-mer. 09:00 - 17:00 ',
    'Disparu',
  ])
  await site.client.patch(SINGLETON_IDS.siteSettings).unset(['announcement']).commit()
  expect((await site.get('/fr')).texts('aside')).toEqual([])
})

test('a shared section is marked with its language until it is translated', async () => {
  const saying = (heading) => ({title: 'Shared', section: [{_type: 'callToAction', heading}]})
  const shared = {_id: 'shared', _type: 'sharedSection', ...saying('Visit us')}
  await site.put(shared, groupAround(shared, ['fr']))
  const page = await showFrench(hero('Essai'), {_type: 'shared', _ref: 'shared'})
  expect(page.texts('main [lang=en] h2')).toEqual(['Visit us'])
  expect((await site.get('/fr/search?q=venez')).texts('main li')).toEqual([])

  await site.put(versionIn('fr', shared, saying('Venez nous voir')))
  const later = await site.get('/fr/essai')
  expect([later.texts('main h2'), later.texts('main [lang]')]).toEqual([['Venez nous voir'], []])
  expect((await site.get('/fr/search?q=venez')).attributes('main li a', 'href')).toEqual([
    '/fr/essai',
  ])
})

test('the blog, its categories and related posts keep to the language', async () => {
  const wood = {_id: 'wood', _type: 'category', title: 'Wood'}
  const [oak, ash, elm] = ['oak', 'ash', 'elm'].map((slug) =>
    postAt(slug, {categories: [refer(wood)]}),
  )
  await site.put(
    ...translated(wood, {fr: {title: 'Bois'}}),
    ...translated(oak, {fr: {title: 'Chêne', slug: {current: 'chene'}}}),
    ...translated(ash, {
      fr: {title: 'Frêne', slug: {current: 'frene'}, categories: [{_ref: 'wood--fr'}]},
    }),
    elm,
  )
  await showFrench({_type: 'blogIndex', heading: 'Carnet'})
  const list = await site.get('/fr/essai?category=bois')
  expect(list.texts('main nav a')).toEqual(['Tout', 'Bois'])
  expect(list.texts('main li :is(h2, h3)').toSorted()).toEqual(['Chêne', 'Frêne'])
  expect(list.texts('main li [data-kicker]')[0]).toBe('5 janvier 2026')
  expect((await site.get('/fr/blog/chene')).texts('main li h3')).toEqual(['Frêne'])
  expect((await site.get('/blog/oak')).texts('main li h3').toSorted()).toEqual([
    'Post ash',
    'Post elm',
  ])
})

test('case studies, their tabs and the pages that they name keep to the language', async () => {
  const study = (slug) => ({
    ...postAt(slug),
    _type: 'caseStudy',
    category: 'web',
    pages: [refer(prices)],
  })
  await site.put(
    ...translated(prices, {fr: tarifs}),
    ...translated(study('inn'), {fr: {title: 'Auberge', slug: {current: 'auberge'}}}),
    {...study('shop'), category: 'seo'},
    {
      _id: translationIdOf(SINGLETON_IDS.siteSettings, 'fr'),
      _type: 'pagewright.settingsTranslation',
      projectCategories: [{code: 'web', title: 'Sites'}],
    },
  )
  const page = await showFrench({_type: 'portfolio', heading: 'Projets'})
  expect(page.texts('main nav a')).toEqual(['Tous les projets', 'Sites'])
  expect(page.attributes('main li a', 'href')).toEqual(['/fr/portfolio/auberge'])
  expect((await site.get('/fr/tarifs')).texts('main :is(h2, h3)')).toEqual([
    'Projets associés',
    'Auberge',
  ])
})

test('search finds only the pages of its language, also after the default changes', async () => {
  const saying = (text) => ({sections: [{_type: 'richText', body: [block(text)]}]})
  await site.put(
    ...translated({...prices, ...saying('Table')}, {fr: {...tarifs, ...saying('Table')}}),
  )
  const found = async (path) => (await site.get(`${path}?q=table`)).attributes('main li a', 'href')
  expect([await found('/search'), await found('/fr/search')]).toEqual([['/prices'], ['/fr/tarifs']])
  expect((await site.get('/fr/search')).attributes('main form', 'action')).toEqual(['/fr/search'])

  await site.put(speaking(['fr', 'en'], {}, 'en'))
  expect([await found('/search'), await found('/en/search')]).toEqual([['/tarifs'], ['/en/prices']])
})

test('editing the French leaves the English in the cache', async () => {
  await site.put(...translated(prices, {fr: tarifs}))
  await site.get('/prices')
  await site.put(versionIn('fr', prices, {...tarifs, sections: [hero('Nouveau')]}))
  expect((await site.get('/prices')).headers.get('cache-status')).toContain('hit')
  expect((await site.get('/fr/tarifs')).texts('h1')).toEqual(['Nouveau'])
})
