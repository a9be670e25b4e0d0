import {screen, within} from '@testing-library/react'
import {userEvent} from '@testing-library/user-event'
import {useState} from 'react'
import {firstValueFrom} from 'rxjs'
import {listenQuery} from 'sanity'
import {beforeAll, expect, test, vi} from 'vitest'
import {languagesOf} from '../../../schemas/languages/languages.ts'
import {membersOf} from '../../../schemas/languages/translations.ts'
import {fetchRouting} from '../../../schemas/model/routing.ts'
import {documentActions} from '../../../studio/app/actions/document-actions.ts'
import {duplicateOnce} from '../../../studio/app/actions/duplicate.tsx'
import {retirementOf} from '../../../studio/app/actions/retirement.ts'
import {useSchedule} from '../../../studio/app/actions/schedule.tsx'
import {staffLocale} from '../../../studio/app/config/staff-locale.ts'
import {LeadDetail} from '../../../studio/app/inbox/leads/lead-detail.tsx'
import {LanguagesInput} from '../../../studio/app/languages/settings/languages-input.tsx'
import {createLanguageFeed} from '../../../studio/app/languages/site-languages.tsx'
import {withLanguages} from '../../../studio/app/languages/templates.ts'
import {translationOf} from '../../../studio/app/languages/translate/translation.ts'
import {Messages} from '../../../studio/app/languages/wording/messages-input.tsx'
import {mainDocumentAt} from '../../../studio/app/preview/main-document.ts'
import {locationsIn} from '../../../studio/app/preview/preview-tool.ts'
import {model} from '../../support/model.ts'
import {hero, pageAt} from '../../support/site.ts'
import {
  confirm,
  fill,
  press,
  region,
  showPart,
  useStudioParts,
} from '../../support/use-studio-parts.tsx'
import {problemsOf} from '../../support/validate.ts'

const {product, studioOf, show} = useStudioParts()
const SETTINGS = 'pagewright-site-settings'
const listed = (stored) => languagesOf({languages: stored}, model.translatable)
const codes = ['en', 'de', 'fr', 'ar']
const languages = listed({codes})
let client
beforeAll(async () => {
  client = await product.client()
  await client.patch(SETTINGS).set({languages: {codes}}).commit()
})

const planned = (from, language) => translationOf(client, model, languages, from, language)

async function translate(from, language) {
  const {id, mutations} = await planned(from, language)
  if (mutations.length > 0) await client.mutate(mutations)
  return id
}

async function publishIn(from, language, changes = {}) {
  const id = await translate(from, language)
  const draft = await client.getDocument(`drafts.${id}`)
  await client
    .transaction()
    .createOrReplace({...draft, ...changes, _id: id})
    .delete(draft._id)
    .commit()
  return id
}

const membersWith = async (id) =>
  (await client.fetch('*[_type == "translation.metadata" && references($id)]', {id})).map(membersOf)

test('two tabs and two languages at once give one draft each, from the draft, in one group', async () => {
  await client.create({
    ...pageAt('/new', [hero('Unpublished')]),
    _id: 'drafts.new',
    formerPaths: ['/old'],
  })
  const plans = await Promise.all(['de', 'de', 'fr'].map((language) => planned('new', language)))
  await Promise.all(plans.map(({mutations}) => client.mutate(mutations)))
  await translate('new--de', 'ar')
  expect((await membersWith('new')).map((ids) => ids.toSorted())).toEqual([
    ['new', 'new--ar', 'new--de', 'new--fr'],
  ])
  const [draft, published] = await client.getDocuments(['drafts.new--ar', 'new--ar'])
  expect(draft).toMatchObject({
    language: 'ar',
    translationOf: 'new',
    sections: [{heading: 'Unpublished'}],
  })
  expect([draft.formerPaths, published]).toEqual([undefined, null])
})

test('a deleted translation is made again, without its schedule or its draft links', async () => {
  const id = await translate('page-sla', 'de')
  await client.create({_id: 'draftLink.old', _type: 'pagewright.draftLink', document: id})
  await client.delete(`drafts.${id}`)
  expect(await translate('page-sla', 'de')).toBe(id)
  expect(await membersWith(id)).toEqual([['page-sla', id]])
  expect(await client.getDocument('draftLink.old')).toBeUndefined()
})

test('an imported group is joined, and an entry under the same key is kept', async () => {
  const entry = (_key, _ref) => ({_key, value: {_type: 'reference', _ref, _weak: true}})
  await client.create({_id: 'cat-fr', _type: 'category', title: 'Chats', language: 'fr'})
  await client.create({_id: 'cat', _type: 'category', title: 'Cats'})
  const translations = [entry('x', 'cat-fr'), entry('de', 'cat')]
  await client.create({_id: 'theirs', _type: 'translation.metadata', translations})
  expect(await translate('cat', 'fr')).toBe('cat-fr')
  await translate('cat-fr', 'de')
  expect(await membersWith('cat')).toEqual([['cat-fr', 'cat', 'cat--de']])
})

test('translated settings begin with our words translated and staff’s as they are, and are valid', async () => {
  await client
    .patch('pagewright-form-settings')
    .set({'contact.title': 'Got it'})
    .unset(['newsletter'])
    .commit()
  const forms = await client.getDocument(
    `drafts.${await translate('pagewright-form-settings', 'de')}`,
  )
  expect(forms.contact.title).toBe('Got it')
  expect(forms.newsletter.title).not.toMatch(/inbox/)
  const words = await client.getDocument(`drafts.${await translate(SETTINGS, 'de')}`)
  expect(words).toMatchObject({_type: 'pagewright.settingsTranslation', language: 'de'})
  expect([words.company, words.projectCategories[0].code]).toEqual([undefined, 'web'])
  expect(await membersWith(SETTINGS)).toEqual([])
  for (const draft of [forms, words]) expect(await problemsOf(draft, client)).toEqual([])
})

function Action({useAction, ...props}) {
  const action = useAction(props)
  return action && <button onClick={action.onHandle}>{action.label}</button>
}

async function showActions(id) {
  const published = await client.getDocument(id)
  const stock = ['discardChanges', 'delete', 'duplicate', 'unpublish'].map((action) =>
    Object.assign(() => ({label: action}), {action}),
  )
  const context = {
    schemaType: published._type,
    documentId: id,
    currentUser: (await studioOf('editor')).currentUser,
  }
  const actions = documentActions({siteUrl: product.url}, model)(stock, context).filter(
    (each) => each !== useSchedule,
  )
  const props = {id, type: published._type, published}
  return show(
    'editor',
    actions.map((each, index) => <Action key={index} useAction={each} {...props} />),
  )
}

test.for([
  ['page-home', '/de', ['Send a draft link…', 'delete', 'duplicate', 'unpublish']],
  ['pagewright-navigation', '/de', ['delete', 'unpublish']],
])('the German %s is viewed at %s, and offers %j', async ([from, path, others]) => {
  const open = vi.spyOn(window, 'open').mockReturnValue(null)
  await showActions(await publishIn(from, 'de'))
  await expect
    .poll(async () => (await press('View live'), open.mock.lastCall[0].pathname))
    .toBe(path)
  expect(screen.getAllByRole('button').map(({textContent}) => textContent)).toEqual(
    ['discardChanges', 'View live'].concat(others),
  )
})

test('an original can be unpublished, and its translations stay live at the same slug', async () => {
  await publishIn('page-why-us', 'de')
  await showActions('page-why-us')
  await screen.findByRole('button', {name: 'unpublish'})
  await client.action({
    actionType: 'sanity.action.document.unpublish',
    publishedId: 'page-why-us',
    draftId: 'drafts.page-why-us',
  })
  expect(await product.answerTo('/de/why-us')).toBe(200)
  expect(await product.answerTo('/why-us')).not.toBe(200)
})

test.for([
  ['page-cookies', 'page'],
  ['shared-closing-invitation', 'sharedSection'],
])('a duplicate of the German %s is German, and in no group', async ([from, type]) => {
  const german = await client.getDocument(await publishIn(from, 'de'))
  const useAction = duplicateOnce(({mapDocument}) => ({
    label: 'Duplicate',
    onHandle: () => client.create({...mapDocument(german), _id: `copy-${type}`}),
  }))
  await show('editor', <Action useAction={useAction} type={type} />)
  await press('Duplicate')
  await expect.poll(() => client.getDocument(`copy-${type}`)).toMatchObject({language: 'de'})
  expect(await client.getDocument(`copy-${type}`)).not.toHaveProperty('translationOf')
  expect(await membersWith(`copy-${type}`)).toEqual([])
})

test('a translation is shared by a link, and goes live on schedule, by itself', async () => {
  const id = await translate('page-portfolio', 'de')
  const draft = await client
    .patch(`drafts.${id}`)
    .set({sections: [hero('Unsere Arbeit')]})
    .commit()
  const link = {_type: 'pagewright.draftLink', document: id, expiresAt: '2099-01-01T00:00:00Z'}
  await client.create({...link, _id: 'draftLink.german'})
  expect(await product.textAt('/my/draft/german')).toMatch(/<html[^>]* lang="de".*Unsere Arbeit/s)
  await client.create({
    _id: `schedule.${id}`,
    _type: 'pagewright.schedule',
    document: id,
    publishAt: new Date().toISOString(),
    version: JSON.stringify(draft),
    draftRevision: draft._rev,
    liveRevision: '',
  })
  await expect.poll(() => product.textAt('/de/portfolio')).toContain('Unsere Arbeit')
  expect(await product.textAt('/portfolio')).not.toContain('Unsere Arbeit')
})

test('retiring a translation redirects its own addresses, and no other language’s', async () => {
  const id = await publishIn('page-industries', 'de', {formerPaths: ['/branchen']})
  const live = await client.getDocument(id)
  const target = await publishIn('page-contact', 'de')
  await client.mutate(await retirementOf(client, await fetchRouting(client, model), live, target))
  const answers = await Promise.all(
    ['/de/industries', '/de/branchen', '/industries'].map((path) => product.answerTo(path)),
  )
  expect(answers).toEqual(['/de/contact', '/de/contact', 200])
})

test('the preview and the form find each other, in any script and under a translated list page', async () => {
  const slug = (current) => ({slug: {_type: 'slug', current}})
  const post = await client.fetch('*[slug.current == "content-audit"][0]._id')
  const about = await publishIn('page-about', 'ar', slug('/من-نحن'))
  await publishIn('page-about', 'fr')
  await publishIn('page-home', 'fr')
  await publishIn('page-blog', 'fr', slug('/journal'))
  await publishIn(post, 'fr')
  const places = {
    'page-home': '/preview',
    'page-home--fr': '/preview/fr',
    'page-about': '/preview/about',
    'page-about--fr': '/preview/fr/about',
    [about]: encodeURI('/preview/ar/من-نحن'),
    [post]: '/preview/blog/content-audit',
    [`${post}--fr`]: '/preview/fr/journal/content-audit',
  }
  const documentStore = {listenQuery: (...asked) => listenQuery(client, ...asked)}
  for (const [id, href] of Object.entries(places)) {
    const {filter, params} = mainDocumentAt(href, model)
    expect(await client.fetch(`*[${filter}]._id`, params, {perspective: 'drafts'}), href).toEqual([
      id,
    ])
    const type = id.startsWith('page') ? 'page' : 'post'
    const {locations} = await firstValueFrom(locationsIn(model)({id, type}, {documentStore}))
    expect(locations[0].href).toBe(href)
  }
})

test.for([
  [{codes: ['en']}, undefined, undefined],
  [{codes: ['en', 'de']}, 'de', 'de'],
  [{codes: ['de', 'en'], original: 'en'}, undefined, 'de'],
  [{codes: ['de', 'en'], original: 'en'}, 'en', undefined],
])('with %j, a document made in the list of %s names %s', async ([stored, list, named]) => {
  const feed = createLanguageFeed()
  feed.tell(listed(stored))
  const [{value}] = withLanguages(
    model,
    feed,
  )([{id: 'post', schemaType: 'post', value: {title: 'New'}}])
  expect(await value({language: list})).toEqual({title: 'New', language: named})
})

test('no menu creates a group, labels or translated settings, and previews name the language', async () => {
  const {document, schema} = await studioOf('editor')
  const types = document
    .resolveNewDocumentOptions({type: 'global'})
    .map(({schemaType}) => schemaType)
  expect(types.filter((type) => /\.|navigation|Settings/.test(type))).toEqual([])
  const {prepare} = schema.get('page').preview
  const subtitles = [undefined, 'de'].map(
    (namedLanguage) => prepare({subtitle: '/a', namedLanguage}).subtitle,
  )
  expect(subtitles).toEqual(['/a', 'German · /a'])
})

function Settings({start}) {
  const [value, setValue] = useState(start)
  return (
    <>
      <LanguagesInput value={value} onChange={(patch) => setValue(patch.value)} />
      <output aria-label="Stored">{JSON.stringify(value)}</output>
    </>
  )
}

const storedLanguages = () => JSON.parse(screen.getByLabelText('Stored').textContent || 'null')

test('each change to the languages says first what it will do, and keeps the original right', async () => {
  await client.create(pageAt('/it/support', [hero('Support')]))
  await client.create({_id: 'dutch', _type: 'category', title: 'Nieuws', language: 'nl'})
  await show('editor', <Settings />)
  await press('Add a language…')
  await fill('Or type any code', 'my')
  await screen.findByText(/^\/my is used by the site itself/)
  await userEvent.selectOptions(screen.getByLabelText('Language'), 'it')
  await screen.findByText(/Give these pages another first: \/it\/support\./)
  screen.getByText(/^Pagewright has no labels and messages in Italian/)
  screen.getByText(/^1 published document in Dutch will be out of visitors’ sight/)
  await fill('Or type any code', 'DE')
  screen.getByText(/model-translated/)
  await confirm('Add')
  await expect.poll(storedLanguages).toEqual({codes: ['en', 'de']})

  await press('Make default…')
  await screen.findByText(/^\/de(\/[\w-]+) becomes \1,/)
  screen.getByText(/^(\/[\w/-]+) becomes \/en\1,/)
  await confirm('Make it the default')
  await expect.poll(storedLanguages).toEqual({codes: ['de', 'en'], original: 'en'})

  await press('Correct the language…')
  await fill('Or type any code', 'en_GB')
  await screen.findByText(
    'Its addresses move from /en to /en-gb, and the old ones do not redirect.',
  )
  await confirm('Correct it')
  await expect.poll(storedLanguages).toEqual({codes: ['de', 'en-gb'], original: 'en-gb'})

  await press('Remove…')
  await screen.findByText(/^\d+ published documents in English \(United Kingdom\) will be out of/)
  screen.getByText('No document is changed or deleted.')
  await confirm('Remove')
  await expect.poll(storedLanguages).toEqual({codes: ['de'], original: 'en-gb'})
})

test('a language that we do not ship lists what is missing, by plural form, and patches one message', async () => {
  const onChange = vi.fn()
  const value = [{_key: 'a', name: 'search.found.few', text: '{liczba} wyniki dla „{text}”'}]
  showPart(<Messages language="pl" value={value} onChange={onChange} />)
  const [, missing, all] = /(\d+) of (\d+) are missing/.exec(document.body.textContent)
  expect(all - missing).toBe(1)
  await fill('Search the labels and messages', 'search.found')
  const group = within(await region('Search'))
  expect(
    (await group.findAllByRole('textbox')).map(
      ({labels}) => /\(for .*/.exec(labels[0].textContent)[0],
    ),
  ).toEqual(['(for 1)', '(for 2, 3, 4…)', '(for 0, 5, 6…)', '(for 0.5, 1.5, 2.5…)'])
  group.getByText(/^Nothing fills in \{liczba\}.* It has lost \{count\}/)
  await press('Reset search.found.few')
  expect(onChange.mock.lastCall[0]).toMatchObject([{type: 'unset', path: [{_key: 'a'}]}])
  await fill(/\(for 1\)/, 'Jeden')
  expect(onChange.mock.lastCall[0].at(-1).items).toMatchObject([
    {name: 'search.found.one', text: 'Jeden'},
  ])
})

test('a lead shows its language, and the reply’s subject is in it', async () => {
  const lead = {
    _type: 'lead',
    formType: 'consultation',
    name: 'Jo',
    email: 'jo@example.com',
    status: 'new',
  }
  const {_id} = await client.create({
    ...lead,
    _id: 'private.lead.jo',
    language: 'fr',
    receivedAt: new Date().toISOString(),
  })
  const {router} = (await studioOf('editor')).tools.find(({title}) => title === 'Inbox')
  await show('editor', <LeadDetail id={_id} />, router)
  await within(await region('Enquiry')).findByText('French')
  expect(screen.getByLabelText('Subject of the reply').value).toMatch(/^Votre /)
})

test.for([
  [['en-GB', 'de'], []],
  [['ja', 'fr-CA', 'en'], ['fr-FR']],
  [['zh-TW'], []],
  [['not a tag'], []],
])('a browser that asks for %j gets the Studio’s frame in %j', async ([wanted, ids]) => {
  expect((await staffLocale(wanted)).map(({i18n}) => i18n.locales[0].id)).toEqual(ids)
})
