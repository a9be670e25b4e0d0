import {expect, test} from 'vitest'
import {audit, readContent} from '../../schemas/audit/audit.ts'
import {publishDue} from '../../web/server/schedule/publish-due.ts'
import {hero, linkToPage, pageAt, SITE_URL} from '../support/site.ts'
import {useSite} from '../support/use-site.ts'
import {event, events} from './events.tsx'

const site = useSite(undefined, {addresses: true, config: {collections: [events]}})
const listOf = (list) => ({_type: 'collectionList', heading: 'All', list})

test('a document has a page with its sections, a Markdown form and a place in the sitemap', async () => {
  await site.put(
    pageAt('/events', [listOf({collection: 'event'})]),
    event('fair', {summary: 'Stalls', sections: [hero('Getting there')]}),
    event('quiet', {seo: {noIndex: true}}),
    event('draft', {_id: 'drafts.event-draft'}),
  )
  const page = await site.get('/events/fair')
  expect([page.texts('h1'), page.texts('main h2')]).toEqual([['fair'], ['Getting there']])
  expect(page.attributes('main a', 'href')).toContain('/events')
  expect(page.attributes('meta[name=description]', 'content')).toEqual(['Stalls'])
  expect((await site.get('/events/fair.md')).html).toContain('## Getting there')
  const {html} = await site.get('/sitemap.xml')
  expect(html.match(/\/events\/\w+/g)).toEqual(['/events/fair'])
  expect((await site.get('/events/draft')).status).toBe(404)
})

test('after a rename, the old address redirects and links follow', async () => {
  const buttons = [linkToPage('event-fair', {label: 'Go'})]
  await site.put(event('fair'), pageAt('/a', [hero('A', {buttons})]))
  await site.history.settled()
  expect((await site.get('/a')).attributes('main a', 'href')).toEqual(['/events/fair'])
  await site.client.patch('event-fair').set({'slug.current': 'fete'}).commit()
  await site.history.settled()
  const {status, headers} = await site.get('/events/fair')
  expect([status, headers.get('location')]).toEqual([301, '/events/fete'])
  expect((await site.get('/a')).attributes('main a', 'href')).toEqual(['/events/fete'])
})

test('a scheduled document goes up at its moment', async () => {
  const draft = await site.client.create(event('fair', {_id: 'drafts.event-fair'}))
  await site.put({
    _id: 'schedule.event-fair',
    _type: 'pagewright.schedule',
    document: 'event-fair',
    publishAt: '2027-02-01T10:00:00.000Z',
    version: JSON.stringify(draft),
    draftRevision: draft._rev,
  })
  for (const [time, status] of [
    ['2027-02-01T09:59:59Z', 404],
    ['2027-02-01T10:00:00Z', 200],
  ]) {
    site.clock.set(time)
    await publishDue(site.content)
    expect((await site.get('/events/fair')).status).toBe(status)
  }
})

test('a list is filtered and paged by plain links, and leaves other lists alone', async () => {
  const formats = ['Talk', 'Workshop', 'Talk', 'Talk', undefined]
  await site.put(
    ...formats.map((format, index) => event(`e${index}`, {format, day: `2027-03-0${9 - index}`})),
    {_id: 'ann', _type: 'teamMember', name: 'Ann Lee'},
    pageAt('/events', [
      listOf({collection: 'event', perPage: 2}),
      listOf({collection: 'teamMember'}),
    ]),
  )
  let page = await site.get('/events')
  async function follow(label) {
    const links = [...page.document.querySelectorAll('main a')]
    page = await site.get(links.find(({textContent}) => textContent === label).href)
    expect(page.html).toContain('Ann Lee')
    return page.texts('.event')
  }
  expect(page.texts('.event')).toEqual(['e4', 'e3'])
  expect(await follow('Next')).toEqual(['e2', 'e1'])
  expect(await follow('Talk')).toEqual(['e3', 'e2'])
  expect(await follow('Next')).toEqual(['e0'])
  expect(await follow('All')).toEqual(['e4', 'e3'])
  expect((await site.get('/events?list=event&page=99&category=Nope')).texts('.event')).toEqual([
    'e0',
  ])
})

test('documents that refer to one another in a circle are served', async () => {
  await site.put(
    event('a', {follows: {_ref: 'event-b', _weak: true}}),
    event('b', {follows: {_ref: 'event-a', _weak: true}}),
  )
  expect((await site.get('/events/a')).attributes('.follows', 'href')).toEqual(['/events/b'])
  await site.client.delete('event-b')
  const after = await site.get('/events/a')
  expect([after.status, after.texts('.follows')]).toEqual([200, []])
})

test('the audit reads its documents, and knows their addresses', async () => {
  const buttons = ['/events/fair', '/events/gone'].map((href) => ({_key: href, label: 'Go', href}))
  await site.put(event('fair', {sections: [hero('Hi', {_key: 'a', buttons})]}))
  const {model} = site.content
  const setup = {siteUrl: SITE_URL, sendsMail: true, seesInbox: false}
  const {topics} = audit(await readContent(site.client, model), setup, site.clock.time, model)
  expect(topics.find(({topic}) => topic === 'links').findings).toMatchObject([
    {place: {id: 'event-fair', path: expect.stringContaining('/events/gone')}},
  ])
})

test('a team member has a page only once they have an address', async () => {
  await site.put({_id: 'ann', _type: 'teamMember', name: 'Ann', sections: [hero('Her talks')]})
  const team = () => site.show({_type: 'team', heading: 'Us'})
  expect((await team()).attributes('main a', 'href')).toEqual([])
  await site.client
    .patch('ann')
    .set({slug: {current: 'ann'}})
    .commit()
  expect((await team()).attributes('main a', 'href')).toEqual(['/team/ann'])
  expect((await site.get('/team/ann')).texts('main :is(h1, h2)')).toEqual(['Ann', 'Her talks'])
})

test('a case study appears on the pages that it names, and links back to them', async () => {
  const study = {_id: 'study', _type: 'caseStudy', title: 'A shop', slug: {current: 'shop'}}
  await site.put(pageAt('/retail', [hero('Retail')]), pageAt('/other', [hero('Other')]), study)
  const linksOn = async (path) => (await site.get(path)).attributes('main a', 'href')
  expect(await linksOn('/retail')).toEqual([])
  await site.put({...study, pages: [{_key: 'a', _ref: 'page-retail', _weak: true}]})
  expect([await linksOn('/retail'), await linksOn('/other')]).toEqual([['/portfolio/shop'], []])
  expect(await linksOn('/portfolio/shop')).toContain('/retail')
})
