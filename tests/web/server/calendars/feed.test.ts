import ICAL from 'ical.js'
import {beforeEach, expect, test} from 'vitest'
import {createFeed, replaceFeed, revokeFeed} from '../../../../schemas/calendars/changes.ts'
import {feedPath} from '../../../../schemas/calendars/documents.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite()
const host = 'private.host.ada'
const [TOKEN, OTHER] = ['a', 'b'].map((digit) => digit.repeat(40))

const booking = (key, fields) => ({
  _id: `private.booking.${key}`,
  _type: 'booking',
  lead: 'private.lead.a',
  host,
  status: 'confirmed',
  startsAt: '2027-01-14T15:00:00.000Z',
  minutes: 45,
  sequence: 2,
  token: 'of-the-visitor',
  ...fields,
})

beforeEach(async () => {
  await site.put({_id: host, _type: 'host', name: 'Ada'})
  await site.client.mutate(createFeed(host, TOKEN))
})

test("a feed has its host's confirmed bookings, and requests as tentative", async () => {
  await site.put(
    {_id: 'private.lead.a', _type: 'lead', name: 'Jo;\rSTATUS:X', email: 'jo@example.com'},
    booking('a'),
    booking('b', {status: 'requested', startsAt: '2027-01-15T15:00:00.000Z', minutes: 'long'}),
    booking('c', {status: 'cancelled'}),
    booking('d', {host: 'private.host.other'}),
    booking('e', {startsAt: 'soon'}),
    booking('f', {_id: 'by-a-writer'}),
  )
  const {html, headers} = await site.get(feedPath(TOKEN))
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'text/calendar; charset=utf-8',
    'cache-control': 'no-store',
    'x-robots-tag': 'noindex',
  })
  const events = new ICAL.Component(ICAL.parse(html))
    .getAllSubcomponents('vevent')
    .map((each) =>
      ['uid', 'status', 'dtend', 'summary'].map((name) => String(each.getFirstPropertyValue(name))),
    )
  expect(events).toEqual([
    ['a@pagewright', 'CONFIRMED', '2027-01-14T15:45:00Z', 'Booking: Jo; STATUS:X'],
    ['b@pagewright', 'TENTATIVE', '2027-01-15T15:30:00Z', 'Booking: Jo; STATUS:X (requested)'],
  ])
  expect(html).not.toMatch(/of-the-visitor|jo@example/)
})

test('an address ends when it is replaced or revoked, or its host is deleted', async () => {
  const statuses = () =>
    Promise.all([TOKEN, OTHER].map(async (token) => (await site.get(feedPath(token))).status))
  await site.put({_id: 'by-a-writer', _type: 'pagewright.hostFeed', host, token: OTHER})
  await site.client.mutate(createFeed(host, OTHER))
  expect(await statuses()).toEqual([200, 404])
  await site.client.mutate(replaceFeed(host, OTHER))
  expect(await statuses()).toEqual([404, 200])
  await site.client.mutate(revokeFeed(host))
  expect(await statuses()).toEqual([404, 404])
  await site.client.mutate([...createFeed(host, TOKEN), {delete: {id: host}}])
  expect(await statuses()).toEqual([404, 404])
})
