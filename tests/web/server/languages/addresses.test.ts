import {beforeEach, describe, expect, test} from 'vitest'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {groupAround, postAt, speaking, translated, versionIn} from '../../../support/languages.ts'
import {hero, pageAt, SITE_URL} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite(undefined, {addresses: true})

async function publish(...documents) {
  await site.put(...documents)
  await site.history.settled()
}

/** The answers that are not as wanted: a language that is served, a redirect's target, or a 404. */
async function unlike(wanted) {
  const answers = {}
  for (const address of Object.keys(wanted)) {
    const {status, headers, html} = await site.get(address)
    const language = /<html lang="(.*?)"/.exec(html)?.[1]
    const answer = headers.get('location') ?? (status === 200 ? language : `${status} ${language}`)
    if (answer !== wanted[address]) answers[address] = answer
  }
  return answers
}

const hreflangsOn = ({document}) =>
  [...document.querySelectorAll('link[hreflang]')].map(
    ({hreflang, href}) => `${hreflang} ${href.replace(SITE_URL, '')}`,
  )

const [home, about, contact, journal] = ['/', '/about', '/contact', '/journal'].map((path) =>
  pageAt(path, [hero(`At ${path}`)]),
)
const oak = postAt('oak')
const structure = {
  _id: SINGLETON_IDS.siteStructure,
  _type: 'siteStructure',
  listPages: {post: {_ref: journal._id, _weak: true}},
}

describe('with English, French and German', () => {
  beforeEach(() =>
    publish(
      speaking(['en', 'fr', 'de']),
      structure,
      ...translated(home, {fr: '/', de: '/'}),
      ...translated(about, {fr: '/a-propos'}),
      ...translated(contact, {fr: '/contact'}),
      ...translated(journal, {fr: '/carnet'}),
      ...translated(oak, {fr: 'chene', de: 'eiche'}),
    ),
  )

  test('each version has its own address, and English is never served under /fr', async () => {
    expect(
      await unlike({
        '/': 'en',
        '/fr': 'fr',
        '/FR/': '/fr',
        '/fr/a-propos': 'fr',
        '/fr/about': '404 fr',
        '/de/about': '404 de',
        '/en/about': '/about',
        '/journal/oak': 'en',
        '/fr/carnet/chene': 'fr',
        '/fr/carnet/oak': '404 fr',
        '/fr/blog/chene': '/fr/carnet/chene',
        '/de/journal/eiche': 'de',
      }),
    ).toEqual({})
  })

  test('only a whole first part names a language', async () => {
    await publish(pageAt('/design'), pageAt('/docs/de/x'))
    expect(await unlike({'/design': 'en', '/docs/de/x': 'en', '/dessert': '404 en'})).toEqual({})
  })

  test("a browser's language changes nothing, for it or for the next visitor", async () => {
    const first = await site.get('/', {headers: {'accept-language': 'fr-FR,fr;q=0.9'}})
    const next = await site.get('/')
    expect([first.status, next.status]).toEqual([200, 200])
    expect(next.html).toBe(first.html)
    expect(next.headers.get('cache-status')).toContain('hit')
  })

  test('hreflang is absolute and mutual, with x-default, and the sitemap agrees', async () => {
    const expected = ['en /about', 'fr /fr/a-propos', 'x-default /about']
    expect(hreflangsOn(await site.get('/about'))).toEqual(expected)
    expect(hreflangsOn(await site.get('/fr/a-propos'))).toEqual(expected)
    const entries = (await site.get('/sitemap.xml')).html.split('\n')
    for (const path of ['/about', '/fr/a-propos']) {
      const entry = entries.find((each) => each.includes(`<loc>${SITE_URL}${path}<`))
      const links = [...entry.matchAll(/hreflang="(.*?)" href="https:..www.example.com(.*?)"/g)]
      expect(links.map(([, language, href]) => `${language} ${href}`)).toEqual(expected)
    }
  })

  test('the switcher keeps the page, and leads home where that has no translation', async () => {
    await publish({_id: SINGLETON_IDS.navigation, _type: 'navigation', showSearch: true})
    const page = await site.get('/fr/a-propos')
    expect(page.texts('footer nav a[lang]')).toEqual(['English', 'Français', 'Deutsch'])
    for (const place of ['header', 'footer'])
      expect(page.attributes(`${place} a[lang]`, 'href')).toEqual(['/about', '/fr/a-propos', '/de'])
    const search = await site.get('/fr/search?q=oak')
    expect(search.attributes('footer a[lang]', 'href')[0]).toBe('/search?q=oak')
  })

  test.each([
    ['a draft', (german) => ({...german, _id: `drafts.${german._id}`})],
    ['dated ahead', (german) => ({...german, publishedAt: '2030-01-01T00:00:00Z'})],
  ])('a translation that is %s is in no hreflang, sitemap or switcher', async (_name, held) => {
    const ash = postAt('ash')
    await publish(ash, held(versionIn('de', ash, 'esche')), groupAround(ash, ['de']))
    const page = await site.get('/journal/ash')
    expect(hreflangsOn(page)).toEqual([])
    expect(page.html + (await site.get('/sitemap.xml')).html).not.toContain('esche')

    await publish(versionIn('de', ash, 'esche'))
    expect(hreflangsOn(await site.get('/journal/ash'))).toContain('de /de/journal/esche')
  })

  test('one that is hidden from search engines is in the switcher but not in hreflang', async () => {
    await site.client
      .patch(`${about._id}--fr`)
      .set({seo: {noIndex: true}})
      .commit()
    const page = await site.get('/about')
    expect(hreflangsOn(page)).toEqual([])
    expect(page.attributes('footer a[lang=fr]', 'href')).toEqual(['/fr/a-propos'])
  })

  test('of two that share a slug, renaming one leaves the other where it is', async () => {
    await publish({...contact, slug: {current: '/write'}})
    expect(await unlike({'/contact': '/write', '/fr/contact': 'fr'})).toEqual({})
    await publish(versionIn('fr', contact, '/ecrire'))
    expect(
      await unlike({
        '/contact': '/write',
        '/fr/contact': '/fr/ecrire',
        '/de/contact': '404 de',
      }),
    ).toEqual({})
  })

  test('a post and its list page can each be renamed in one language', async () => {
    await publish(versionIn('fr', oak, 'le-chene'))
    await publish(versionIn('fr', journal, '/cahier'))
    expect(
      await unlike({
        '/fr/carnet/chene': '/fr/cahier/le-chene',
        '/fr/cahier/chene': '/fr/cahier/le-chene',
        '/fr/carnet': '/fr/cahier',
        '/journal/oak': 'en',
      }),
    ).toEqual({})
  })

  test('the translations stay live when their original is unpublished', async () => {
    await site.client.delete(oak._id)
    expect(await unlike({'/journal/oak': '404 en', '/fr/carnet/chene': 'fr'})).toEqual({})
    expect(hreflangsOn(await site.get('/de/journal/eiche'))).toEqual([
      'fr /fr/carnet/chene',
      'de /de/journal/eiche',
      'x-default /fr/carnet/chene',
    ])
  })

  test('an unpublished translation is not found, in its own language', async () => {
    await site.client.delete(`${about._id}--fr`)
    expect(await unlike({'/fr/a-propos': '404 fr', '/about': 'en'})).toEqual({})
  })

  test('changing the default leaves redirects, and so does changing it back', async () => {
    await publish(speaking(['fr', 'en', 'de'], {}, 'en'))
    expect(
      await unlike({
        '/': 'fr',
        '/fr': '/',
        '/en': 'en',
        '/contact': 'fr',
        '/about': '/en/about',
        '/fr/a-propos': '/a-propos',
        '/journal/oak': '/en/journal/oak',
        '/fr/carnet/chene': '/carnet/chene',
        '/fr/rss.xml': '/rss.xml',
        '/fr/search?q=x': '/search?q=x',
      }),
    ).toEqual({})
    await publish(speaking(['en', 'fr', 'de']))
    expect(
      await unlike({
        '/en/about': '/about',
        '/a-propos': '/fr/a-propos',
        '/carnet/chene': '/fr/carnet/chene',
      }),
    ).toEqual({})
  })

  test("a removed language's addresses lead to the default's versions, or home", async () => {
    await publish({...pageAt('/seul'), language: 'fr'})
    await publish(speaking(['en']))
    expect(
      await unlike({
        '/fr': '/',
        '/fr/a-propos': '/about',
        '/fr/carnet/chene': '/journal/oak',
        '/fr/seul': '/',
        '/fr/jamais': '404 en',
        '/fr/rss.xml': '/rss.xml',
      }),
    ).toEqual({})
    expect((await site.get('/sitemap.xml')).html).not.toMatch(/propos|xhtml/)
    expect((await site.get('/')).html).not.toMatch(/hreflang=/i)
  })

  test('an address that a translation only started with stays with its original', async () => {
    await publish(versionIn('fr', about, '/about'))
    await publish(versionIn('fr', about, '/nous'))
    await publish(speaking(['fr', 'en'], {}, 'en'))
    expect(await unlike({'/about': '/en/about', '/fr/about': '/nous'})).toEqual({})
  })

  test("a French page at /search leaves the other languages' search alone", async () => {
    await publish({...pageAt('/search'), language: 'fr'})
    expect(await unlike({'/search': 'en', '/de/search': 'de', '/fr/search': 'fr'})).toEqual({})
  })

  test.each([[null], ['de'], [['English', 'fr']]])(
    'the codes %j leave the site in English',
    async (codes) => {
      await publish(speaking(codes, {}, 'de'))
      expect(await unlike({'/about': 'en'})).toEqual({})
    },
  )

  test('the original language can be removed too', async () => {
    await publish(speaking(['fr'], {}, 'en'))
    expect(
      await unlike({'/': 'fr', '/about': '/a-propos', '/en/journal/oak': '/carnet/chene'}),
    ).toEqual({})
  })

  test('going back to settings with no languages lets no translation in among the English', async () => {
    await publish(speaking([]))
    expect(
      await unlike({'/contact': 'en', '/a-propos': '404 en', '/journal/chene': '404 en'}),
    ).toEqual({})
  })

  test('each language has its feed, structured data and social image', async () => {
    const feed = (await site.get('/fr/rss.xml')).html
    expect(feed).toContain('<language>fr</language>')
    expect(feed.match(/(?<=<link>).*?(?=<)/g)).toEqual([
      `${SITE_URL}/fr/carnet`,
      `${SITE_URL}/fr/carnet/chene`,
    ])
    expect((await site.get('/it/rss.xml')).status).toBe(404)

    const page = await site.get('/fr/carnet/chene')
    expect(page.attributes('link[type*=rss]', 'href')).toEqual(['/fr/rss.xml'])
    const graph = JSON.parse(page.texts('script[type*="ld+json"]')[0])['@graph']
    expect(graph.flatMap(({inLanguage}) => inLanguage ?? [])).toEqual(['fr', 'fr', 'fr'])
    expect(graph.at(-1).itemListElement.map(({item}) => item.replace(SITE_URL, ''))).toEqual([
      '/fr',
      '/fr/carnet',
      '/fr/carnet/chene',
    ])
    const [image] = (await site.get('/fr')).attributes('[property="og:image"]', 'content')
    expect(image).toContain('/_social/fr.png')
    expect((await site.get(image)).headers.get('content-type')).toBe('image/png')
  })

  test('a page that staff made under /fr by hand stays, until a French one takes its place', async () => {
    await publish(pageAt('/fr/prix', [hero('By hand')]))
    expect((await site.get('/fr/prix')).texts('h1')).toEqual(['By hand'])
    await publish({...pageAt('/prix', [hero('Prix')]), language: 'fr'})
    expect((await site.get('/fr/prix')).texts('h1')).toEqual(['Prix'])
  })

  test('staff preview a draft translation on its own', async () => {
    const german = versionIn('de', about, {slug: {current: '/wir'}, sections: [hero('Wir')]})
    await publish({...german, _id: `drafts.${german._id}`}, groupAround(about, ['fr', 'de']))
    const page = await site.get('/preview/de/wir', {headers: {'x-test-staff': '1'}})
    expect([page.status, page.document.documentElement.lang]).toEqual([200, 'de'])
    expect(page.attributes('footer a[lang=en]', 'href')).toEqual(['/preview/about'])
  })
})

test('a slug may be in any script, and a renamed one redirects', async () => {
  await publish(
    speaking(['en', 'ja', 'ar']),
    structure,
    ...translated(about, {ja: '/会社概要', ar: '/من-نحن'}),
    ...translated(journal, {ja: '/日記'}),
    ...translated(oak, {ja: '樫の木'}),
  )
  await publish(versionIn('ja', about, '/私たち'))
  expect(
    await unlike({
      [encodeURI('/ja/会社概要')]: encodeURI('/ja/私たち'),
      [encodeURI('/ja/私たち')]: 'ja',
      [encodeURI('/ja/日記/樫の木')]: 'ja',
      [encodeURI('/ar/من-نحن')]: 'ar',
    }),
  ).toEqual({})
  const post = await site.get(encodeURI('/ja/日記/樫の木'))
  expect(post.attributes('main nav a', 'href')).toEqual([encodeURI('/ja/日記')])
  expect((await site.get(encodeURI('/ar/من-نحن'))).document.dir).toBe('rtl')
})

test('the only language may be any, and then has no prefix and no controls', async () => {
  await publish(speaking(['de']), home, about)
  expect(await unlike({'/about': 'de', '/nichts': '404 de'})).toEqual({})
  const page = await site.get('/nichts')
  expect(page.texts('h1')).toEqual(['Hoppla! Seite nicht gefunden'])
  expect(page.html).not.toMatch(/hreflang=/i)
})

test('a site that lists no languages shows imported posts, whichever they name', async () => {
  await publish(postAt('chene', {language: 'fr'}))
  await publish({...postAt('le-chene', {language: 'fr'}), _id: 'post-chene'})
  expect(await unlike({'/blog/le-chene': 'en', '/blog/chene': '/blog/le-chene'})).toEqual({})
})

test('an original may name the default language, in any spelling', async () => {
  await publish(speaking(['pt-br', 'en']), {...about, language: 'pt_BR'}, contact)
  expect(await unlike({'/about': 'pt-br', '/contact': 'pt-br'})).toEqual({})
})
