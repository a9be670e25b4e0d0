import * as fc from 'fast-check'
import {expect, test} from 'vitest'
import {scheduleOf} from '../../../../schemas/booking/schedule.ts'
import {end, move} from '../../../../schemas/inbox/booking-changes.ts'
import {holdsSlot} from '../../../../schemas/inbox/documents.ts'
import {markSpam, restoreFromSpam} from '../../../../schemas/inbox/spam.ts'
import {commit} from '../../../../web/server/base/commit.ts'
import {host, kind} from '../../../support/appointments.ts'
import {seatFor} from '../../../support/seats.ts'
import {request, useOffice} from '../../../support/use-office.ts'

const office = useOffice()
const KINDS = [
  kind('tour', 45, ['ann', 'bob'], {buffer: 15}),
  kind('design', 90, ['ann'], {buffer: 30}),
  kind('chat', 20, ['bob', 'ann']),
  kind('hostless', 50, []),
]
const {times} = KINDS[0]
const DAY = '2027-01-14'
const instantOf = (time) => new Date(`${DAY} ${time} EST`).toISOString()

const step = fc.record({
  act: fc.constantFrom(
    'book',
    'book',
    'visitorMove',
    'staffMove',
    'staffMove',
    'spamOrNot',
    'spamOrNot',
    'decline',
  ),
  appointment: fc.constantFrom(undefined, ...KINDS.map(({_id}) => _id)),
  time: fc.constantFrom(...times),
  which: fc.nat(7),
})

function clashesIn(bookings) {
  const endOf = ({startsAt, minutes}, gap) => Date.parse(startsAt) + (minutes + gap) * 60_000
  return bookings.flatMap((a, index) =>
    bookings.slice(0, index).filter((b) => {
      const gap = Math.max(a.buffer, b.buffer)
      return (
        a.host === b.host &&
        Date.parse(a.startsAt) < endOf(b, gap) &&
        Date.parse(b.startsAt) < endOf(a, gap)
      )
    }),
  )
}

test('no host is booked twice, whatever visitors and staff do at once through several servers', async () => {
  await office.put(host('ann'), host('bob'), ...KINDS)
  await office.setBooking({times})
  const servers = [office.another(), office.another(), office.another()]
  const {client, clock} = office
  const done = new Set()
  let people = 0

  async function post(path, body) {
    const headers = {'x-test-address': `192.0.2.${++people % 250}`}
    const {status} = await servers[people % servers.length].app.request(path, {
      method: 'POST',
      body,
      headers,
    })
    expect([200, 409]).toContain(status)
    return status === 200
  }

  async function perform({act, appointment, time}, booking) {
    const when = {preferredDate: DAY, preferredTime: time}
    if (act === 'book') {
      const body = request({appointment, email: `v${people}@example.com`, ...when})
      return post('/functions/v1/submit-form', JSON.stringify(body))
    }
    if (act === 'visitorMove')
      return post(`/my/booking/${booking.token}`, new URLSearchParams(when))
    if (act === 'decline') return commit(client, end(booking, 'declined', clock.time))
    if (act === 'staffMove') {
      const seat = await seatFor(office, booking, instantOf(time))
      return seat && commit(client, move(booking, seat, clock.time))
    }
    const lead = await client.getDocument(booking.lead)
    if (lead.status !== 'spam') return commit(client, markSpam(lead, booking))
    const seat = await seatFor(office, booking)
    const stored = await commit(
      client,
      restoreFromSpam(lead, booking, seat, scheduleOf({}), clock.time),
    )
    if (stored && seat && booking.status === 'unplaced') done.add('restore')
    return stored
  }

  const crowd = fc.array(step, {minLength: 4, maxLength: 6})
  const property = fc.asyncProperty(fc.tuple(crowd, crowd, crowd), async ([first, ...later]) => {
    await client.delete({query: '*[_type in ["lead", "booking", "slotClaim", "job"]]'})
    let bookings = []
    for (const steps of [first.map((each) => ({...each, act: 'book'})), ...later]) {
      const known = bookings
      await Promise.all(
        steps.map(
          async (each) =>
            (await perform(each, known[each.which % known.length])) && done.add(each.act),
        ),
      )
      bookings = await client.fetch('*[_type == "booking"] | order(_id)')
      const held = bookings.filter(holdsSlot)
      expect(clashesIn(held)).toEqual([])
      const claims = await client.fetch('*[_type == "slotClaim"] | order(booking)')
      expect(claims.map((each) => [each.booking, each.startsAt, each.host])).toEqual(
        held.map((each) => [each._id, each.startsAt, each.host]),
      )
    }
  })
  await fc.assert(property, {seed: 16, numRuns: 10, endOnFailure: true})
  expect(done).toEqual(
    new Set(['book', 'visitorMove', 'staffMove', 'spamOrNot', 'restore', 'decline']),
  )
})
