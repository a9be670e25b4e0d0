import {beforeEach, expect, test, vi} from 'vitest'
import {COUNT_PATH} from '../../../../schemas/statistics/beacon.ts'
import {
  lastDays,
  REPORT_QUERY,
  reportOf,
  reportParams,
} from '../../../../schemas/statistics/report.ts'
import {Tally} from '../../../../schemas/statistics/tally.ts'
import {storeBatch} from '../../../../web/server/statistics/store-batch.ts'
import {USER_AGENT} from '../../../support/browser.ts'
import {hero, pageAt} from '../../../support/site.ts'
import {message, request, useOffice} from '../../../support/use-office.ts'

const office = useOffice({counting: {everyMs: 20_000}})
const SETTINGS = 'pagewright-site-settings'
const PERSON = {'user-agent': USER_AGENT}
const NOTHING = {views: 0, visits: 0, leads: 0, bookings: 0}

beforeEach(() => office.put(pageAt('/a', [hero('A')]), pageAt('/b', [hero('B')])))

const view = (fields = {}, headers = {}, site = office) =>
  site.app.request(
    `${COUNT_PATH}?${new URLSearchParams({page: '/a', device: 'Phone', ...fields}).toString()}`,
    {
      method: 'POST',
      headers: {...PERSON, ...headers},
    },
  )

async function report(period = lastDays(1, '2027-01-12')) {
  await office.stop()
  return reportOf(await office.client.fetch(REPORT_QUERY, reportParams(period)), period)
}

const brief = (rows, ...measures) =>
  rows.map((row) => [row.name, ...measures.map((each) => row[each])].join(' '))
const stored = async () => JSON.stringify(await office.all('pagewright.statistics'))

test('views and visits are totalled by page, source, campaign, language and size', async () => {
  await office.client
    .patch(SETTINGS)
    .set({languages: {codes: ['en', 'fr']}})
    .commit()
  await office.put(pageAt('/été', [hero('Été')], {_id: 'summer', language: 'fr'}))
  await view({visit: '1', referrer: 'https://www.search.example'})
  await view({page: '/b', referrer: 'https://www.search.example'})
  await view({
    page: '/fr/%C3%A9t%C3%A9',
    visit: '1',
    utm_source: 'Letter',
    utm_campaign: 'June',
    device: 'Desktop',
  })
  await view({visit: '1'})
  const {totals, ...by} = await report()
  const both = (rows) => brief(rows, 'views', 'visits')
  expect(totals).toEqual({...NOTHING, views: 4, visits: 3})
  expect(both(by.pages)).toEqual(['/a 2 2', '/fr/été 1 1', '/b 1 0'])
  expect(both(by.sources)).toEqual(['search.example 2 1', '(direct) 1 1', 'letter 1 1'])
  expect(both(by.campaigns)).toEqual(['june 1 1'])
  expect(both(by.languages)).toEqual(['en 3 2', 'fr 1 1'])
  expect(both(by.devices)).toEqual(['Phone 3 2', 'Desktop 1 1'])
})

test('a lead counts once, by form, page and source, and spam does not', async () => {
  const from = {page: '/b', landingPage: '/a', referrer: 'https://friend.example/secret?q=1'}
  await Promise.all([office.submit(message(from)), office.submit(message(from))])
  await office.submit(request({page: '/b', utm_source: 'ads'}))
  await office.submit(message({message: 'Buy', hp_topic: 'filled in', ...from}))
  await office.submit(message({message: 'Private', ...from}), {'sec-gpc': '1'})
  await office.submit({formType: 'newsletter', email: 'reader@example.com'})
  const {totals, ...by} = await report()
  const both = (rows) => brief(rows, 'leads', 'bookings')
  expect((await office.all('lead')).map(({status}) => status).toSorted()).toEqual([
    'new',
    'new',
    'new',
    'spam',
  ])
  expect(totals).toEqual({...NOTHING, leads: 2, bookings: 1})
  expect(both(by.forms)).toEqual(['Consultation 1 1', 'Contact 1 0'])
  expect([both(by.pages), both(by.landingPages)]).toEqual([['/b 2 1'], ['/a 1 0', '/b 1 1']])
  expect(both(by.sources)).toEqual(['ads 1 1', 'friend.example 1 0'])
})

test('opt-outs, bots, staff, prefetches and other sites count for nothing', async () => {
  for (const headers of [
    {'sec-gpc': '1'},
    {dnt: '1'},
    {'user-agent': 'Mozilla/5.0 (compatible; Googlebot/2.1)'},
    {'user-agent': ''},
    {cookie: 'a=b', 'x-test-staff': '1'},
    {cookie: 'a=b; pagewright-staff=1'},
    {'sec-purpose': 'prefetch'},
  ]) {
    expect((await view({}, headers)).status).toBe(204)
    await office.get('/gone', {headers: {...PERSON, ...headers}})
  }
  await view({}, {'sec-fetch-site': 'cross-site'})
  await office.stop()
  expect(await stored()).toBe('[]')
})

test('only a public page asks to be counted, and none once the setting is off', async () => {
  const markAt = async (path) =>
    (
      await office.get(path, {headers: {'x-test-staff': '1'}})
    ).document.documentElement.getAttribute('data-counted')
  const paths = ['/a', '/search?q=a', '/gone', '/preview/a', '/my/booking/x']
  expect(await Promise.all(paths.map(markAt))).toEqual(['page', 'page', 'missing', null, null])
  await office.client.patch(SETTINGS).set({statistics: false}).commit()
  expect(await markAt('/a')).toBeNull()
  await view()
  await office.submit(message())
  await office.get('/gone', {headers: PERSON})
  await office.stop()
  expect(await stored()).toBe('[]')
})

test('no token, query or mail address is stored, wherever it is put', async () => {
  await view({page: '/my/booking/s3cret', referrer: 'https://mail.example/in/s3cret?id=s3cret'})
  await view({
    page: '/a?email=s3cret@example.com',
    utm_source: 's3cret@example.com',
    utm_campaign: 's3cret%40example.com',
  })
  await view({
    device: 's3cret',
    utm_source: 'a\u001b[2Js3cret',
    referrer: 'https://me:s3cret@b.example',
  })
  for (const path of [
    '/my/booking/s3cret',
    '/fr/my/file/s3cret',
    '/gone?t=s3cret',
    '/s3cret@example.com',
  ])
    await office.get(path, {headers: PERSON})
  const {pages, notFound} = await report()
  expect([brief(pages, 'views'), brief(notFound, 'views')]).toEqual([
    ['/a 2', '(other) 1'],
    ['/gone 1', '(other) 1'],
  ])
  expect(await stored()).not.toContain('s3cret')
})

test('addresses that gave 404 are listed, but not what a page embeds, and they are no views', async () => {
  for (const path of ['/Old.html', '/old.html', '/rare']) await office.get(path, {headers: PERSON})
  await office.get('/logo.gif', {headers: {...PERSON, 'sec-fetch-dest': 'image'}})
  await view({page: '/rare', counted: 'missing', visit: '1'})
  const {notFound, totals} = await report()
  expect([brief(notFound, 'views'), totals]).toEqual([
    ['/old.html 2', '/rare 1'],
    {...NOTHING, visits: 1},
  ])
})

test('a flood of made-up names is bounded, and loses neither totals nor what is popular', async () => {
  await view({referrer: 'https://friend.example'})
  for (let each = 0; each < 2200; each++)
    await view({
      page: `/${each}`,
      referrer: `https://${each}.example`,
      utm_campaign: 'c'.repeat(500) + each,
    })
  await view({referrer: 'https://friend.example'})
  const {totals, pages, sources, campaigns} = await report()
  expect([totals.views, brief(pages, 'views')]).toEqual([2202, ['/a 2', '(other) 2200']])
  expect([sources.length, sources[0].name, sources.at(-1).name]).toEqual([
    201,
    'friend.example',
    '(other)',
  ])
  expect(sources.reduce((sum, {views}) => sum + views, 0)).toBe(2202)
  expect(campaigns.map(({name}) => name.length)).toEqual([80])
  expect((await view({page: ''})).status).toBe(400)
})

test('processes add up, a day is the office’s, and no page goes stale', async () => {
  const other = office.another({})
  await office.get('/a')
  for (const time of ['2027-01-13T04:59:00Z', '2027-01-13T05:01:00Z']) {
    office.clock.set(time)
    await Promise.all([view(), view({}, {}, other)])
  }
  await view()
  expect(await stored()).toBe('[]')
  await Promise.all([office.stop(), other.stop()])
  const {days, before} = await report(lastDays(1, '2027-01-13'))
  expect([before.totals.views, days[0].views]).toEqual([2, 3])
  expect((await office.get('/a')).headers.get('cache-status')).toBe('Pagewright; hit')
})

test('a batch whose answer was lost counts once when it is sent again', async () => {
  const tally = new Tally()
  tally.totals.views = 3
  for (const id of ['first', 'second', 'first'])
    await storeBatch(office.client, {id, days: new Map([['2027-01-12', tally]])})
  expect((await report()).totals.views).toBe(6)
})

test('counts wait in memory while the store fails', async () => {
  await view()
  vi.spyOn(office.client, 'getDocuments').mockRejectedValueOnce(new Error('Down'))
  await office.stop()
  await view()
  expect([(await report()).totals.views, office.logged]).toEqual([
    2,
    [expect.stringContaining('Down')],
  ])
})
