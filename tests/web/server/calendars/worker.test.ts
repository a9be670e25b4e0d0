import {expect, onTestFinished, test, vi} from 'vitest'
import {removeCalendar, setCalendar} from '../../../../schemas/calendars/changes.ts'
import {startCalendars} from '../../../../web/server/calendars/start-calendars.ts'
import {useSite} from '../../../support/use-site.ts'
import {calendar, event, startProvider} from './provider.ts'

const site = useSite('2027-01-12T15:30:00Z')
const HOST = {_id: 'private.host.ada', _type: 'host', name: 'Ada'}
const hourOn = (day) => calendar(event(`DTSTART:2027${day}T150000Z`, 'DURATION:PT1H'))
const THURSDAY = [{from: '2027-01-14T15:00:00.000Z', to: '2027-01-14T16:00:00.000Z'}]

const copy = () => site.client.getDocument('private.busy.ada')
const holds = async () => new Date((await copy()).goodUntil) > site.clock.time
const wait = (minutes) => site.clock.set(site.clock.time.getTime() + minutes * 60_000)

function start(options, timing) {
  const worker = startCalendars(
    {...site.content, secret: 's', allowsPrivate: true, ...options},
    timing,
  )
  site.lake.onCommit(worker.documentsChanged)
  onTestFinished(worker.stop)
  const after = async (minutes) => {
    wait(minutes)
    worker.anythingChanged()
    await worker.settled()
  }
  return {...worker, after}
}

async function connected(options, timing) {
  const provider = await startProvider(hourOn('0114'))
  await site.put(HOST)
  const worker = start(options, timing)
  await site.client.mutate(setCalendar(HOST._id, provider.url))
  await worker.settled()
  return {provider, worker}
}

test('a site with no calendars is asked once, at the start', async () => {
  const fetch = vi.spyOn(site.client, 'fetch')
  const timers = vi.spyOn(globalThis, 'setTimeout')
  const worker = start({}, {refreshMs: 12_345})
  await worker.settled()
  worker.documentsChanged([HOST._id, 'page-home'])
  await worker.refreshBusy([HOST._id])
  await worker.settled()
  expect(fetch).toHaveBeenCalledTimes(1)
  expect(timers).not.toHaveBeenCalledWith(expect.anything(), 12_345)
})

test('a copy is written when the calendar changes or the copy nears its end, and only then', async () => {
  const {provider, worker} = await connected()
  const first = await copy()
  expect(first).toMatchObject({_type: 'pagewright.busy', host: HOST._id, busy: THURSDAY})
  await worker.after(55)
  expect([provider.asked.length, await copy()]).toEqual([2, first])
  await worker.after(5)
  expect((await copy()).goodUntil > first.goodUntil).toBe(true)
  provider.answer = calendar()
  await worker.after(5)
  expect((await copy()).busy).toEqual([])
})

test('calendars are read again unasked', async () => {
  const {provider} = await connected({}, {refreshMs: 20})
  provider.answer = calendar()
  wait(5)
  await expect.poll(async () => (await copy()).busy, {interval: 20}).toEqual([])
})

test('the window follows the booking horizon', async () => {
  const {provider, worker} = await connected()
  provider.answer = hourOn('0601')
  await worker.after(5)
  expect((await copy()).busy).toEqual([])
  await site.put({_id: 'pagewright-booking-settings', _type: 'bookingSettings', horizonDays: 180})
  await worker.refreshBusy([HOST._id])
  expect((await copy()).busy).toHaveLength(1)
})

test.for([
  ['500', (response) => response.writeHead(500).end(), /answered 500/],
  ['a sign-in page', '<html>Sign in</html>', /sign in/],
])(
  'after %s the last copy holds for 12 hours, and the address is told to nobody',
  async ([, answer, problem]) => {
    const {provider, worker} = await connected()
    provider.answer = answer
    await worker.after(5)
    const failed = await copy()
    expect(failed).toMatchObject({
      busy: THURSDAY,
      goodUntil: '2027-01-13T03:30:00.000Z',
      problem: expect.stringMatching(problem),
    })
    await worker.after(12 * 60)
    expect([await copy(), await holds()]).toEqual([failed, false])
    expect(site.logged.filter((line) => problem.test(line))).toHaveLength(1)
    expect(JSON.stringify([failed, site.logged])).not.toMatch(/5ecre7|127\.0/)

    provider.answer = hourOn('0114')
    await worker.after(5)
    expect([(await copy()).problem, await holds()]).toEqual([undefined, true])
  },
)

test('a private network is not read without the variable', async () => {
  const {provider} = await connected({allowsPrivate: false})
  expect((await copy()).problem).toMatch(/private network/)
  expect([provider.asked, await holds()]).toEqual([[], false])
})

test('a new address gives no slots until it is read, and a late answer from the old one is dropped', async () => {
  const {provider, worker} = await connected()
  const [old, next] = [Promise.withResolvers(), Promise.withResolvers()]
  provider.answer = old.resolve
  const slow = worker.after(5)
  const oldResponse = await old.promise
  const {url} = await startProvider(next.resolve)
  await site.client.patch('private.admin.calendar.ada').set({secretAddress: url}).commit()
  const nextResponse = await next.promise
  oldResponse.end(hourOn('0115'))
  await slow
  expect(await holds()).toBe(false)
  nextResponse.end(calendar())
  await worker.settled()
  expect([(await copy()).busy, await holds()]).toEqual([[], true])
})

test('a booking checks again after a minute, once for all who ask, and waits only so long', async () => {
  const {provider, worker} = await connected({}, {patienceMs: 60_000})
  provider.answer = calendar()
  await worker.refreshBusy([HOST._id])
  expect(provider.asked).toHaveLength(1)
  wait(1)
  await Promise.all([1, 2, 3].map(() => worker.refreshBusy([HOST._id, 'private.host.other'])))
  expect([provider.asked.length, (await copy()).busy]).toEqual([2, []])

  provider.answer = () => {}
  const hurried = start({}, {patienceMs: 20})
  await hurried.refreshBusy([HOST._id])
  await hurried.stop()
  expect([(await copy()).problem, await holds()]).toEqual([undefined, true])

  vi.spyOn(site.client, 'fetch').mockRejectedValue(new Error('The store is away.'))
  await expect(worker.refreshBusy([HOST._id])).resolves.toBeUndefined()
})

test('several processes write a change once', async () => {
  const {provider, worker} = await connected()
  const workers = [worker, start(), start()]
  await Promise.all(workers.map((each) => each.settled()))
  const written = []
  site.lake.onCommit((ids) => void written.push(...ids))
  provider.answer = calendar()
  wait(5)
  await Promise.all(workers.map((each) => each.after(0)))
  expect(written).toEqual(['private.busy.ada'])
  expect(site.logged.join()).not.toMatch(/could not/)
})

test('the copy goes with its address, and with its host, whose address is kept for a week', async () => {
  const {provider, worker} = await connected()
  const left = async () => {
    await worker.settled()
    await worker.settled()
    return site.client.fetch('*[_id in path("private.**") && _type != "host"]._id')
  }
  await site.client.delete('private.admin.calendar.ada')
  expect(await left()).toEqual([])
  await site.client.mutate(setCalendar(HOST._id, provider.url))
  await site.client.mutate(removeCalendar(HOST._id))
  expect(await left()).toEqual([])

  await site.client.mutate(setCalendar(HOST._id, provider.url))
  await worker.settled()
  await site.client.delete(HOST._id)
  expect(await left()).toEqual(['private.admin.calendar.ada'])
  await site.put(HOST)
  await left()
  expect((await copy()).busy).toEqual(THURSDAY)
  await site.client.delete(HOST._id)
  await left()
  await worker.after(7 * 24 * 60)
  expect(await left()).toEqual([])
})

test('a calendar under an id that editors can write is not fetched', async () => {
  const {url, asked} = await startProvider(calendar())
  await site.put(HOST, {
    _id: 'private.calendar.ada',
    _type: 'pagewright.calendar',
    host: HOST._id,
    secretAddress: url,
  })
  await start().settled()
  expect(asked).toEqual([])
})
