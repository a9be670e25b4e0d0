import {describe, expect, test} from 'vitest'
import {audit, readContent} from '../../schemas/audit/audit.ts'
import {adoptSamples, listSamples} from '../../schemas/audit/list-samples.ts'
import {confirmUpToDate} from '../../schemas/audit/outdated.ts'
import {takeDownSamples} from '../../schemas/audit/take-down.ts'
import {en} from '../../schemas/languages/catalogues/en.ts'
import {membersOf} from '../../schemas/languages/translations.ts'
import {SINGLETON_IDS} from '../../schemas/rules/ids.ts'
import {
  groupAround,
  messagesOf,
  postAt,
  speaking,
  translated,
  versionIn,
  wordingIn,
} from '../support/languages.ts'
import {model} from '../support/model.ts'
import {block, hero, linkToPage, pageAt, SITE_URL} from '../support/site.ts'
import {useSite} from '../support/use-site.ts'

const site = useSite()

const read = () => readContent(site.client, model)
const report = async () =>
  audit(
    await read(),
    {siteUrl: SITE_URL, sendsMail: true, seesInbox: false},
    site.clock.time,
    model,
  )
const findings = async (name) => (await report()).topics.find(({topic}) => topic === name).findings
const said = async (name) =>
  (await findings(name)).map((each) => `${each.subject}: ${each.message}`)
const found = async (name) => (await findings(name)).map(({place}) => place.id)

const ref = (_ref) => ({_type: 'reference', _ref})
const linking = (...links) => [
  hero('Hello', {buttons: links.map((link, index) => ({_key: `${index}`, label: 'Go', ...link}))}),
]
const home = (...links) => pageAt('/', linking(...links), {_id: 'page-home', title: 'Home'})
const about = pageAt('/about', [hero('About', {anchor: 'us'})], {title: 'About'})
const draft = (document) => ({...document, _id: `drafts.${document._id}`})
const menu = (...header) => ({_id: SINGLETON_IDS.navigation, _type: 'navigation', header})
const BOTH = speaking(['en', 'fr'])

describe('what is left to translate', () => {
  test('is listed by language, and a draft is told from nothing', async () => {
    const author = (_id) => ({_id, _type: 'author', name: _id})
    await site.put(
      speaking(['en', 'fr'], {footerNote: 'Made here'}),
      menu(),
      ...translated(home(), {fr: {}}),
      about,
      draft(versionIn('fr', about)),
      groupAround(about, ['fr']),
      author('Ada'),
      author('Unseen'),
      postAt('one', {author: ref('Ada')}),
      postAt('seul', {language: 'fr'}),
    )
    expect(await said('untranslated-fr')).toEqual([
      'Navigation: No translation.',
      'Site settings: No translation.',
      'About (/about): Only a draft. Finish it, and publish.',
      'Ada (author): No translation.',
      'Post one (/blog/one): No translation.',
    ])
    expect(await found('untranslated-fr')).toContain('page-about--fr')
    expect(await found('untranslated-en')).toEqual(['post-seul'])
  })

  test('includes settings and forms only where they have words of their own', async () => {
    const forms = {_id: SINGLETON_IDS.formSettings, _type: 'formSettings'}
    await site.put(BOTH, {...forms, contact: {title: en.answers.contactTitle}})
    expect(await said('untranslated-fr')).toEqual([])

    const settings = speaking(['en', 'fr'], {footerNote: 'Made here', description: 'We make.'})
    const words = {_id: settings._id, _type: 'pagewright.settingsTranslation'}
    await site.put(settings, versionIn('fr', words, {footerNote: 'Fait ici'}), {
      ...forms,
      contact: {title: 'Ta'},
    })
    expect(await said('untranslated-fr')).toEqual([
      'Site settings, translated (French): “Description of the company” is empty.',
      'Forms and mail: No translation.',
    ])
  })

  test('is advice, which a site of one language never gets', async () => {
    const sections = [{_type: 'blogIndex'}]
    await site.put(BOTH, {...home(), sections}, postAt('one'), postAt('eins', {language: 'de'}))
    const {topics} = await report()
    const open = topics.filter((each) => each.findings.length > 0)
    expect(open.map(({topic, isAdvice}) => [topic, isAdvice])).toEqual([
      ['languages', true],
      ['unoffered', true],
      ['untranslated-fr', true],
    ])
    await site.put(speaking(['en']))
    expect((await report()).topics.at(-1).topic).toBe('sample')
  })
})

test('a language needs a home page, and all its messages if none come with it', async () => {
  await site.put(speaking(['en', 'fr', 'sv']), ...translated(home(), {sv: {}}))
  const messages = messagesOf(en)
  await site.put(wordingIn('sv', Object.fromEntries(messages.slice(2))))
  expect(await said('languages')).toEqual([
    expect.stringMatching(/no home page in French.* \/fr\.$/),
    expect.stringMatching(/^Labels and messages \(Swedish\): .* 2 of \d+ are still in English/),
  ])
  await site.put(wordingIn('sv', Object.fromEntries(messages)), ...translated(home(), {fr: {}}))
  expect(await said('languages')).toEqual([])
})

test("a page under another language's prefix is told whether it is still served", async () => {
  await site.put(BOTH, pageAt('/fr/offer'), pageAt('/fr/about'), ...translated(about, {fr: {}}))
  expect(await said('covered')).toEqual([
    expect.stringContaining('Visitors never see this: About (/fr/about)'),
    expect.stringContaining('are for French'),
  ])
  expect(await found('addresses')).toEqual([])
  expect((await site.get('/fr/about')).texts('h1')).toEqual(['About'])
})

describe('a translation is older than its original', () => {
  async function edit(id, set) {
    site.clock.set(site.clock.time.getTime() + 60_000)
    await site.client.patch(id).set(set).commit()
  }

  test('until it is published again or called up to date, which lasts until the next change', async () => {
    await site.put(BOTH, ...translated(about, {fr: {}}))
    expect(await found('outdated-fr')).toEqual([])
    await edit('page-about', {title: 'About us'})
    const [finding] = await findings('outdated-fr')
    expect(finding.message).toBe('The English original was published again on January 12, 2027.')

    const before = await site.client.getDocument('page-about--fr')
    await site.client.mutate(confirmUpToDate(finding, await read(), model))
    expect(await found('outdated-fr')).toEqual([])
    expect(await site.client.getDocument('page-about--fr')).toEqual(before)

    await edit('page-about', {title: 'Who we are'})
    await site.client.mutate(confirmUpToDate(finding, await read(), model))
    expect(await found('outdated-fr')).toEqual(['page-about--fr'])
    await edit('page-about--fr', {title: 'Nous'})
    expect(await found('outdated-fr')).toEqual([])
  })

  test('also if it names no original, or is a menu', async () => {
    const pages = translated(about, {fr: {}}).map((each) => ({...each, translationOf: undefined}))
    await site.put(BOTH, ...pages, menu(), versionIn('fr', menu()))
    await edit('page-about', {title: 'About us'})
    await edit(SINGLETON_IDS.navigation, {showSearch: true})
    expect(await found('outdated-fr')).toEqual(['page-about--fr', 'pagewright-navigation--fr'])
    expect(await found('outdated-en')).toEqual([])
  })

  test('but not because the original was marked as ours', async () => {
    await site.put(BOTH, ...translated({...about, sample: true}, {fr: {}}))
    site.clock.set('2027-02-01')
    await site.client.mutate(adoptSamples(await read(), new Set(['page-about ']), model))
    expect([await found('sample'), await found('outdated-fr')]).toEqual([['page-about--fr'], []])
  })
})

test('addresses and titles are rivals only within a language', async () => {
  await site.put(BOTH, ...translated(about, {fr: {}}))
  expect([await found('addresses'), await found('titles')]).toEqual([[], []])
  await site.put({...about, _id: 'twin', language: 'fr'})
  expect([await found('addresses'), await found('titles')]).toEqual([['twin'], ['twin']])
})

test('a typed path is dead just when the site has nothing there', async () => {
  const paths = `/fr /fr/a-propos /fr/about /fr/ancien /ancien /en/about /a-propos /de/uber /de/nichts
    /fr/blog/été /fr/blog/%C3%A9t%C3%A9 /fr/blog/summer /fr/search /fr/rss.xml /de/rss /fr/gone`
  const hrefs = paths.split(/\s+/)
  await site.put(
    BOTH,
    ...translated(about, {
      fr: {slug: {current: '/a-propos'}, formerPaths: ['/ancien']},
      de: '/uber',
    }),
    ...translated(postAt('summer'), {fr: 'été'}),
    ...translated(home(), {fr: {sections: linking(...hrefs.map((href) => ({href})))}}),
  )
  const dead = (await findings('links')).map(({place}) => hrefs[/"(\d+)"]$/.exec(place.path)[1]])
  const missing = []
  for (const href of hrefs) if ((await site.get(href)).status === 404) missing.push(href)
  expect(dead).toEqual(missing)
  expect(dead).toEqual(['/fr/about', '/de/nichts', '/fr/blog/summer', '/de/rss', '/fr/gone'])
})

test('an anchor is looked for in the version that the reader gets', async () => {
  const links = [linkToPage('page-about', {anchor: 'us'}), {href: '/about#us'}]
  const shared = {_id: 'shared', _type: 'sharedSection', section: linking(links[0])}
  await site.put(
    BOTH,
    shared,
    ...translated(about, {fr: {sections: [hero('Nous', {anchor: 'nous'})]}}),
    ...translated(home(...links), {fr: {}}),
  )
  expect(await found('links')).toEqual(['page-home--fr', 'page-home--fr'])
  await site.put(pageAt('/ici', [{_type: 'shared', _ref: 'shared'}], {language: 'fr'}))
  expect((await said('links')).at(-1)).toMatch(/^Shared section: .*#us, but \/fr\/about shows no/)
})

test('a translation is linked when its original is, and a list keeps to its language', async () => {
  const lone = (path) => pageAt(path, [], {language: 'fr', _id: `lone${path.length}`})
  await site.put(
    BOTH,
    ...translated(
      {...home(linkToPage('page-about'))},
      {fr: {sections: linking({href: '/fr/é/a'})}},
    ),
    ...translated(about, {fr: {}}),
    lone('/é'),
    lone('/é/a'),
    pageAt('/blog', [{_type: 'blogIndex'}]),
    {...about, sections: linking({href: '/blog'})},
    postAt('one'),
    postAt('été', {_id: 'summer', language: 'fr'}),
  )
  expect(await said('orphans')).toEqual([expect.stringMatching(/^Post été \(\/fr\/blog\/été\)/)])
})

describe('samples', () => {
  const ada = {_id: 'ada', _type: 'author', name: 'Ada', sample: true, bio: [block('Made up')]}
  const takeDown = async (...keys) =>
    site.client.mutate(
      takeDownSamples(await read(), new Set(keys), SITE_URL, site.clock.time, model),
    )

  test('are named with their language, and no home page can go', async () => {
    await site.put(
      BOTH,
      ...translated(ada, {fr: {}}),
      ...translated({...home(), sample: true}, {fr: {}}),
    )
    expect(listSamples(await read(), model).map(({name, canGo}) => [name, canGo])).toEqual([
      ['Ada (author)', true],
      ['Ada (author, French)', true],
      ['Home (/)', false],
      ['Home (/fr)', false],
    ])
    await site.client.patch('page-home').set({sample: false}).commit()
    const steps = (await report()).checklist.filter(({title}) => title.startsWith('Home page'))
    expect(steps.map(({title, done}) => [title, done])).toEqual([
      ['Home page', true],
      ['Home page in French', false],
    ])
  })

  test('leave their groups whole, and nothing that names them in any language', async () => {
    const button = {...menu(), button: {label: 'About', ...linkToPage('page-about')}}
    await site.put(
      BOTH,
      ...translated(ada, {fr: {}}),
      ...translated(postAt('one', {author: ref('ada')}), {fr: {}}),
      ...translated({...about, sample: true}, {fr: {}}),
      button,
      versionIn('fr', button),
    )
    await takeDown('ada ', 'page-about ')
    expect((await site.client.getDocument('post-one--fr')).author._ref).toBe('ada--fr')
    expect(await site.client.fetch('*[defined(button)]._id')).toEqual(['pagewright-navigation--fr'])

    await takeDown('ada--fr ', 'page-about--fr ')
    expect(await site.client.fetch('*[defined(author) || defined(button)]._id')).toEqual([])
    expect(membersOf(await site.client.getDocument('translations-of-ada'))).toEqual([
      'ada',
      'ada--fr',
    ])
    expect([await found('links'), await found('sample')]).toEqual([[], []])
  })
})
