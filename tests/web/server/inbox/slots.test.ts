import {expect, test} from 'vitest'
import {NO_DIARIES} from '../../../../schemas/booking/diaries.ts'
import {scheduleOf} from '../../../../schemas/booking/schedule.ts'
import {oneBusinessDayAfter, slotsOn} from '../../../../schemas/booking/slots.ts'
import {request, useOffice} from '../../../support/use-office.ts'

const office = useOffice()
const availability = async () => JSON.parse((await office.get('/functions/v1/slots')).html)
const statusOf = async (fields) => (await office.submit(request(fields))).status

test('of 50 simultaneous requests for one slot, one is booked and the rest are told', async () => {
  const replies = await Promise.all(
    Array.from({length: 50}, (_, index) =>
      office.submit(request({email: `v${index}@example.com`})),
    ),
  )
  expect(replies.map(({status}) => status).toSorted((a, b) => a - b)).toEqual([
    200,
    ...Array(49).fill(409),
  ])
  expect(replies.find(({error}) => error).error.fields.preferredTime).toContain(
    'That time is taken.',
  )
  const stored = await Promise.all(['lead', 'booking', 'slotClaim'].map(office.all))
  expect(stored.map(({length}) => length)).toEqual([1, 1, 1])
  expect(stored[2][0]._id).toBe('private.slot.20270114T1500Z')
})

test('later today can be booked, earlier today cannot', async () => {
  expect(await statusOf({preferredDate: '2027-01-12', preferredTime: '9:00 AM'})).toBe(400)
  expect(await statusOf({preferredDate: '2027-01-12', preferredTime: '11:00 AM'})).toBe(400)
  expect(await statusOf({preferredDate: '2027-01-12', preferredTime: '2:00 PM'})).toBe(200)
})

test("today is the office's day", async () => {
  office.clock.set('2027-01-13T01:30:00Z')
  expect(await availability()).toMatchObject({today: '2027-01-12', lastDay: '2027-03-13'})
})

test.each([
  ['2027-01-11', 'That date has passed'],
  ['2027-01-16', 'We are closed that day'],
  ['2027-03-15', 'Choose a date up to March 13, 2027'],
])('refuses %s', async (preferredDate, reason) => {
  expect(await office.submit(request({preferredDate}))).toMatchObject({
    status: 400,
    error: {fields: {preferredDate: expect.stringContaining(reason)}},
  })
})

test('offers exactly what the settings leave free, and no word of who holds the rest', async () => {
  await office.setBooking({
    times: ['14:30', '8am', 'noonish'],
    days: ['Wednesday', 'Thursday', 'Saturday'],
    closedDates: ['2027-01-14'],
    blockedSlots: [{date: '2027-01-16', time: '2:30 pm'}],
    noticeHours: 24,
    horizonDays: 7,
  })
  expect(await statusOf({preferredDate: '2027-01-13', preferredTime: '2:30 PM'})).toBe(200)
  expect(await statusOf({preferredDate: '2027-01-16', preferredTime: '2:30 PM'})).toBe(409)
  expect((await availability()).days).toEqual({
    '2027-01-13': [
      {time: '8:00 AM', startsAt: '2027-01-13T13:00:00.000Z', state: 'late'},
      {time: '2:30 PM', startsAt: '2027-01-13T19:30:00.000Z', state: 'taken'},
    ],
    '2027-01-16': [
      {time: '8:00 AM', startsAt: '2027-01-16T13:00:00.000Z', state: 'free'},
      {time: '2:30 PM', startsAt: '2027-01-16T19:30:00.000Z', state: 'taken'},
    ],
  })
})

test('a new start time cannot overlap a consultation booked under the old ones', async () => {
  await statusOf()
  await office.setBooking({times: ['10:15 AM', '10:45 AM']})
  expect(await statusOf({preferredTime: '10:15 AM'})).toBe(409)
  expect(await statusOf({preferredTime: '10:45 AM'})).toBe(200)
})

test('a public document cannot hold a slot', async () => {
  await office.put({
    _id: 'forged',
    _type: 'slotClaim',
    startsAt: '2027-01-14T15:00:00.000Z',
    booking: 'x',
  })
  expect(await statusOf()).toBe(200)
})

test('does not offer a time that the clocks skip', () => {
  const schedule = scheduleOf({booking: {times: ['2:30 AM', '3:30 AM'], days: ['Sunday']}})
  expect(slotsOn('2027-03-14', schedule, NO_DIARIES, new Date(0)).map(({time}) => time)).toEqual([
    '3:30 AM',
  ])
})

test.each([
  ['Tuesday', '2027-01-12T15:30', '2027-01-13T15:30'],
  ['a Friday before a closed Monday', '2027-01-15T15:30', '2027-01-19T15:30'],
  ['a Saturday', '2027-01-23T15:30', '2027-01-26T15:30'],
  ['the Friday before the clocks change', '2027-03-12T15:30', '2027-03-15T14:30'],
])('a business day from %s', (_name, from, to) => {
  const schedule = scheduleOf({booking: {closedDates: ['2027-01-18']}})
  expect(oneBusinessDayAfter(new Date(`${from}Z`), schedule)).toEqual(new Date(`${to}Z`))
})
