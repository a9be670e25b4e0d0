import {expect, test} from 'vitest'
import {audit, readContent} from '../../schemas/audit/audit.ts'
import {SINGLETON_IDS} from '../../schemas/rules/ids.ts'
import {paragraph} from '../../schemas/values/stored.ts'
import {link} from '../../seed/starters/builders/links.ts'
import {page, section, shared} from '../../seed/starters/builders/documents.ts'
import {sampleSite} from '../../seed/starters/agency/sample-site.ts'
import {model, STARTERS} from '../support/model.ts'

const SETUP = {siteUrl: 'http://localhost:3000', sendsMail: false, seesInbox: true}
const NOW = new Date('2026-06-01T12:00:00Z')

const report = (documents, setup = {}, now = NOW) =>
  audit(documents, {...SETUP, ...setup}, now, model)

/** Where each finding of a topic leads, once these documents have joined the sample site. */
const found = (topic, ...documents) =>
  report([...sampleSite, ...documents])
    .topics.find((each) => each.topic === topic)
    .findings.map(({place}) => `${place.id} ${place.path}`)

const extra = (fields, ...sections) =>
  page('/extra', {title: 'Extra', kind: 'general', ...fields}, ...sections)
const hero = (...buttons) => section('hero', {heading: 'Hello', buttons})
const styled = (style) => ({...paragraph('Words'), style})

test('the sample site has no fault but its dates and its being a sample', () => {
  const faulty = report(sampleSite).topics.filter(({findings}) => findings.length > 0)
  expect(faulty.map(({topic}) => topic)).toEqual(['legal', 'sample'])
})

test.each([
  [link('To', '/about'), false],
  [link('To', '/gone'), true],
  [link('To', '/about#nowhere'), true],
  [link('To', '/portfolio#work'), false],
  [link('To', '#nowhere'), true],
  [{href: '/About/?from=x'}, false],
  [{href: '/gone'}, true],
  [{href: '/%E0%A4'}, true],
  [{href: 'http://localhost:3000/gone'}, true],
  [{href: 'https://example.com/gone'}, false],
  [{href: 'mailto:{email}'}, false],
  [{href: '/old-extra'}, false],
  [{href: '/terms.pdf'}, false],
  [{href: '/rss.xml'}, false],
  [{href: '/search?q=seo'}, false],
  [{href: '#clause-who-we-are'}, false],
  [{href: '#clause-2'}, false],
  [{href: '#clause-3'}, true],
])('the link %j is dead: %s', (button, isDead) => {
  const clause = {title: 'Who we are', body: [paragraph('Us.')]}
  const clauses = section('legalClauses', {items: [clause, clause]})
  expect(found('links', extra({formerPaths: ['/old-extra']}, hero(button), clauses))).toEqual(
    isDead ? ['page-extra sections[_key=="s0"].buttons[_key=="k0"]'] : [],
  )
})

test('links in text and missing shared sections count, but hidden sections and drafts do not', () => {
  const block = {...paragraph('See'), markDefs: [{_type: 'link', _key: 'a', href: '/gone'}]}
  const broken = hero(link('To', '/gone'))
  const text = {_type: 'richText', body: [block]}
  const stored = extra({}, text, {_type: 'shared', _ref: 'gone'}, {...broken, hidden: true})
  expect(found('links', stored, {...extra({}, broken), _id: 'drafts.page-extra'})).toEqual([
    'page-extra sections[_key=="s0"].body[0].markDefs[_key=="a"]',
    'page-extra sections[_key=="s1"]',
  ])
})

test("a shared section's jump is checked on the pages that show it", () => {
  const {document, use} = shared('jump', 'Jump', hero(link('Down', '#faq')))
  expect(found('links', document, extra({}, use, {...hero(), anchor: 'faq'}))).toEqual([])
  expect(found('links', document, extra({}, use))).toHaveLength(1)
})

test('a page is an orphan unless a link, a menu or a list of its kind reaches it', () => {
  expect(found('orphans', extra({}, hero(link('Itself', '/extra'))))).toEqual(['page-extra slug'])
  expect(found('orphans', extra({kind: 'service', inMenus: false}))).toEqual([])
  expect(found('orphans', extra({kind: 'legal'}))).toEqual([])
  expect(found('orphans', extra({kind: 'legal', inMenus: false}))).toHaveLength(1)
  expect(found('orphans', extra({seo: {noIndex: true}}))).toEqual([])
})

test('a picture needs words unless it is decorative', () => {
  const asset = {_ref: 'image-a-1x1-png'}
  expect(found('pictures', extra({image: {asset, alt: ' '}}))).toEqual(['page-extra image.alt'])
  expect(found('pictures', extra({image: {asset, decorative: true}}))).toEqual([])
})

test('titles and addresses must be there, and unlike any other', () => {
  expect(found('titles', extra({title: ''}))).toEqual(['page-extra title'])
  const [first, second] = [extra({}), {...extra({seo: {title: 'extra'}}), _id: 'twin'}]
  expect(found('titles', first, second)).toEqual(['twin seo.title'])
  expect(found('addresses', first, second)).toEqual(['twin slug'])
})

test('a heading may go down only one level at a time', () => {
  const text = (heading, ...styles) => section('richText', {heading, body: styles.map(styled)})
  expect(found('headings', extra({}, hero(), text('Part', 'h3', 'h4', 'h2')))).toEqual([])
  expect(found('headings', extra({}, hero(), text(undefined, 'h3', 'h2', 'h4')))).toEqual([
    'page-extra sections[_key=="s1"].body[_key=="k0"]',
    'page-extra sections[_key=="s1"].body[_key=="k2"]',
  ])
})

test("a legal page expires when its last day ends in the office's zone", () => {
  const expired = (now) =>
    report(sampleSite, {}, new Date(now)).topics.find(({topic}) => topic === 'legal').findings
  expect(expired('2025-08-01T03:59:00Z')).toHaveLength(0)
  expect(expired('2025-08-01T04:00:00Z')).toHaveLength(6)
})

test('the checklist starts undone, and can be finished', () => {
  expect(report(sampleSite).checklist.filter(({done}) => done)).toEqual([])
  const settings = [
    {_id: SINGLETON_IDS.siteSettings, _type: 'siteSettings', company: 'Acme', email: 'a@acme.test'},
    {
      _id: SINGLETON_IDS.inboxSettings,
      _type: 'inboxSettings',
      recipients: ['a@acme.test'],
      meetingLink: 'https://acme.test/meet',
    },
  ]
  const {checklist} = report(settings, {siteUrl: 'https://acme.test', sendsMail: true})
  expect(checklist.filter(({done}) => !done)).toEqual([])
})

test.each([null, 7, 'text', [null, 7, {}], {_ref: 7}])('a stored %j breaks no rule', (junk) => {
  const spoiled = sampleSite.flatMap((document) => {
    const keep = ['_id', '_type', 'slug', 'kind']
    const fields = Object.keys(document).filter((name) => !keep.includes(name))
    return {...document, ...Object.fromEntries(fields.map((name) => [name, junk]))}
  })
  expect(() => report(spoiled)).not.toThrow()
})

test('a large dataset is read whole', async () => {
  const all = Array.from({length: 1200}, (_, index) => ({_id: `post-${1000 + index}`}))
  const fetch = async (_, {after}) => all.filter(({_id}) => _id > after).slice(0, 500) as never
  expect(await readContent({fetch}, model)).toEqual(all)
})

test('a link to a redirected address is not dead', () => {
  const linking = extra({}, hero({label: 'Team', href: '/team.html'}))
  const redirect = {_id: 'old', _type: 'redirect', from: '/team.html', to: {href: '/about'}}
  expect(found('links', linking)).toHaveLength(1)
  expect(found('links', linking, redirect)).toEqual([])
})

test('a redirect is followed to its end', () => {
  const linking = extra({}, hero({label: 'Team', href: '/team.html'}))
  const redirects = (...pairs) =>
    pairs.map(([from, to], index) => ({_id: `r${index}`, _type: 'redirect', from, to}))
  const both = ['page-extra sections[_key=="s0"].buttons[_key=="k0"]', 'r0 to']
  for (const to of [{href: '/gone'}, {href: '/team.html'}, {page: {_ref: 'retired'}}])
    expect(found('links', linking, ...redirects(['/team.html', to]))).toEqual(both)
  expect(found('links', ...redirects(['/?p=1', {href: '/gone'}]))).toEqual(['r0 to'])
  expect(found('links', ...redirects(['/about', {href: '/gone'}]))).toEqual([])

  const menu = {...linking, _id: 'linking', slug: {current: '/linking'}, kind: 'legal'}
  expect(found('orphans', menu, extra({}), ...redirects(['/team.html', {href: '/extra'}]))).toEqual(
    [],
  )
})

test.each(STARTERS)('the starter $title is a sample until its words are replaced', ({value}) => {
  const onExtra = (sections) =>
    found('sample', {...extra({}), sample: undefined, sections}).filter((place) =>
      place.startsWith('page-extra'),
    )
  expect(onExtra(value.sections)).toContain('page-extra sections[_key=="s0"]')
  const rewritten = JSON.parse(JSON.stringify(value.sections), (_, each) =>
    typeof each === 'string' && each.includes(' ') ? `Our ${each}` : each,
  )
  expect(onExtra(rewritten)).toEqual([])
})

test('pages that do not fit in a menu are reported, and do not count as linked', () => {
  const many = Array.from({length: 20}, (_, n) =>
    page(`/law-${n}`, {title: `Law ${n}`, kind: 'legal', order: 100 + n}),
  )
  expect(found('menus', ...many)).toEqual([expect.stringMatching(/^pagewright-navigation footer/)])
  expect(found('orphans', ...many)).toEqual(['page-law-18 slug', 'page-law-19 slug'])
})

test('a poster is not asked for a description, since it has no field for one', () => {
  const image = {asset: {_ref: 'image-a-16x9-jpg'}}
  const film = section('video', {video: {url: 'vimeo.com/1', poster: image}})
  expect(found('pictures', extra({}, section('hero', {heading: 'Hello', image}), film))).toEqual([
    expect.stringContaining('.image.alt'),
  ])
})
