import {join} from 'node:path'
import {describe, expect, onTestFinished, test} from 'vitest'
import {audit, readContent} from '../../../schemas/audit/audit.ts'
import {membersOf} from '../../../schemas/languages/translations.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {exportDataset} from '../../../seed/datasets/export/export-dataset.ts'
import {importDataset} from '../../../seed/datasets/import/import-dataset.ts'
import {planSeed} from '../../../seed/datasets/load/plan.ts'
import {validateDataset, validateFile} from '../../../seed/datasets/validate/validate.ts'
import {temporaryFolder} from '../../studio/lake/start-lake.ts'
import {
  groupAround,
  postAt,
  speaking,
  translated,
  versionIn,
  wordingIn,
} from '../../support/languages.ts'
import {model} from '../../support/model.ts'
import {hero, linkToPage, openSite, pageAt, SITE_URL} from '../../support/site.ts'
import {useSite} from '../../support/use-site.ts'
import {ref, saveDocuments} from './files.ts'

const site = useSite(undefined, {addresses: true})

const BOTH = speaking(['en', 'fr'])
const page = (path, heading, fields) => pageAt(path, [hero(heading, {_key: 'a', ...fields})])
const about = page('/about', 'About')
const bring = (documents, options) =>
  importDataset(site.client, saveDocuments(...documents), {model, ...options})
const said = ({remarks}) => remarks.map(({heading, items}) => `${heading}: ${items.join('; ')}`)
const faultsOf = ({faults}) => faults.map(({id, path, message}) => `${id} ${path}: ${message}`)

test('an export serves the same pages in each language, at old addresses too', async () => {
  const buttons = [{_key: 'b', label: 'More', ...linkToPage(about._id)}]
  const settings = speaking(['en', 'fr', 'ar'], {footerNote: 'Made here'})
  const words = {_id: settings._id, _type: 'pagewright.settingsTranslation'}
  const menu = {_id: SINGLETON_IDS.navigation, _type: 'navigation', button: buttons[0]}
  await site.put(
    settings,
    versionIn('fr', words, {footerNote: 'Fait ici'}),
    wordingIn('fr', {'frame.skip': 'Passer'}),
    menu,
    versionIn('fr', menu, {button: {...buttons[0], label: 'Plus'}}),
    ...translated(page('/', 'Home', {buttons}), {fr: {title: 'Accueil'}, ar: {}}),
    ...translated(about, {fr: {}}),
    ...translated(postAt('one'), {fr: {}, ar: 'واحد'}),
  )
  await expect.poll(() => site.client.fetch('count(*.holdings[path == "/about"])')).not.toBe(0)
  await site.put(versionIn('fr', about, '/a-propos'))
  const file = join(temporaryFolder(), 'site.tar.gz')
  await exportDataset(site.client, file)

  const copy = await openSite()
  onTestFinished(() => copy.close())
  const {remarks} = await importDataset(copy.client, file, {model})
  expect(remarks.map(({heading}) => heading)).toEqual([
    expect.stringMatching(/^No page lists them/),
  ])
  const posts = ['/blog/one', '/fr/blog/one', encodeURI('/ar/blog/واحد')]
  for (const path of ['/', '/fr', '/ar', '/about', '/fr/a-propos', ...posts]) {
    const [ours, theirs] = [await site.get(path), await copy.get(path)]
    expect([theirs.status, theirs.html], path).toEqual([200, ours.html])
  }
  expect((await copy.get('/fr')).html).toMatch(/Passer.*Plus.*Fait ici/s)
  expect((await copy.get('/fr/about')).headers.get('location')).toBe('/fr/a-propos')
})

test('what an import brings together is up to date, until the original changes', async () => {
  async function outdated() {
    const setup = {siteUrl: SITE_URL, sendsMail: true, seesInbox: false}
    const {topics} = audit(await readContent(site.client, model), setup, site.clock.time, model)
    return topics.find(({topic}) => topic === 'outdated-fr').findings.length
  }
  const original = {...about, _updatedAt: '2026-02-01T00:00:00Z'}
  await bring([BOTH, ...translated(original, {fr: {_updatedAt: '2026-01-01T00:00:00Z'}})])
  expect(await outdated()).toBe(0)
  await bring([{...about, title: 'Changed'}], {replace: true})
  expect(await outdated()).toBe(1)
})

describe('an import', () => {
  const posts = [postAt('one'), postAt('one', {_id: 'un', language: 'fr'}), page('/blog', 'Blog')]

  test('finds no clash in a slug that two listed languages share, in a dry run too', async () => {
    expect(said(await bring([BOTH, ...posts], {dryRun: true}))).toEqual([])
    await bring([BOTH, ...posts])
    expect(said(await bring([postAt('one', {_id: 'une', language: 'fr'})]))).toEqual([
      'Sharing an address, which the oldest gets: /fr/blog/one shows un, not une',
    ])
  })

  test('says once what to do about languages that the site does not list', async () => {
    const german = ['eins', 'zwei'].map((slug) => postAt(slug, {language: 'de'}))
    expect(said(await bring([...german, posts[2]], {dryRun: true}))).toEqual([
      expect.stringMatching(/does not list, so shown as English .*Languages\): German, de \(2\)$/),
    ])
    await site.put(BOTH)
    expect(said(await bring([...german, ...posts]))).toEqual([
      expect.stringMatching(/does not list, so hidden .*: German, de \(2\)$/),
    ])
  })

  test("makes the plugin's older groups work, and keeps weak references weak", async () => {
    const waiting = {...ref('drafted'), _weak: true, _strengthenOnPublish: {type: 'post'}}
    const translations = [
      {_key: 'en', value: ref('post-one')},
      {_key: 'fr', value: ref('un')},
      {_key: 'es', value: waiting},
      {_key: 'it', value: ref('post-uno')},
    ]
    const group = {_id: 'translation.metadata.one', _type: 'translation.metadata', translations}
    const documents = [BOTH, ...posts, postAt('uno'), group]
    expect(said(await bring(documents))).toEqual([
      expect.stringMatching(/^Grouped as translations but naming no language.*: post-uno: it$/),
      expect.stringMatching(/present shape: dots in the id.*from _key.*made weak/),
    ])
    const stored = await site.client.getDocument('translation-metadata-one')
    expect(stored.translations[2]).toEqual({_key: 'es', language: 'es', value: waiting})
    expect((await site.get('/blog/one')).attributes('link[hreflang=fr]', 'href')).toEqual([
      `${SITE_URL}/fr/blog/one`,
    ])
    await site.client.delete('un')
    expect((await bring(documents)).created).toEqual(['post'])
    expect(faultsOf(await validateDataset(site.client, model)).join()).not.toContain('metadata')
  })
})

test('validation accepts translations, and lets only different languages share a slug', async () => {
  await site.put(BOTH)
  const before = faultsOf(await validateDataset(site.client, model))
  const words = {_id: BOTH._id, _type: 'pagewright.settingsTranslation', notFoundHeading: 'Perdu'}
  const documents = [
    ...translated(postAt('one'), {fr: {}}),
    versionIn('fr', words),
    wordingIn('fr', {'frame.skip': 'Passer'}),
    {...wordingIn('de', {}), messages: [{_key: 'a', text: 'Namenlos'}]},
    postAt('two'),
    postAt('two', {_id: 'named', language: 'en'}),
    page('/fr/offer', 'Offer'),
  ]
  const expected = [
    'named slug: Slug is already in use',
    expect.stringMatching(/^page-fr-offer slug: Leave out \/fr/),
    'pagewright-wording--de messages[a].name: Name the message.',
    'post-two slug: Slug is already in use',
  ]
  const file = saveDocuments(...documents)
  expect(faultsOf(await validateFile(site.client, file, {model})).toSorted()).toEqual(expected)
  await importDataset(site.client, file, {model})
  const after = faultsOf(await validateDataset(site.client, model))
  expect(after.filter((fault) => !before.includes(fault)).toSorted()).toEqual(expected)
})

describe("a starter's translation", () => {
  const starter = [BOTH, ...translated(about, {fr: {}})]
  const plan = (seeded = [], choices = {}) =>
    planSeed(site.client, starter, seeded, {model, ...choices})
  /** Of the original, the translation and the group. */
  async function fates(...given) {
    const all = [...(await plan(...given)).fates]
    return starter.slice(1).map((each) => all.find(([, some]) => some.includes(each))[0])
  }

  test('is displaced only from its own language, or along with its original', async () => {
    expect(await fates()).toEqual(['created', 'created', 'created'])
    await site.put({...about, _id: 'mine', language: 'fr'})
    expect(await fates()).toEqual(['created', 'displaced', 'displaced'])
    await site.put({...about, _id: 'mine', language: 'en'})
    expect(await fates()).toEqual(['displaced', 'displaced', 'displaced'])
  })

  test('is not added for what staff took down, nor in a language that is not offered', async () => {
    expect(await fates([about._id])).toEqual(['deleted', 'deleted', 'deleted'])
    await site.put({...about, _id: `drafts.${about._id}`})
    expect(await fates([about._id])).toEqual(['kept', 'deleted', 'deleted'])
    await site.put(speaking(['en']), about)
    expect(await fates([about._id])).toEqual(['kept', 'unoffered', 'unoffered'])
  })

  test('joins the group that staff have made', async () => {
    await site.put(BOTH, about, versionIn('de', about), groupAround(about, ['de']))
    expect(await fates([], {overwrite: true})).toEqual(['overwritten', 'created', 'kept'])
    await site.client.mutate((await plan()).joins)
    expect(membersOf(await site.client.getDocument(starter[3]._id))).toHaveLength(3)
  })
})
