import {readdirSync, readFileSync} from 'node:fs'
import {join} from 'node:path'
import {expect, test} from 'vitest'
import {scheduleOf} from '../../../../schemas/booking/schedule.ts'
import {confirm} from '../../../../schemas/inbox/booking-changes.ts'
import {
  addToThread,
  erase,
  markSpam,
  PERSON_QUERY,
  restoreFromSpam,
} from '../../../../schemas/inbox/lead-changes.ts'
import {message, request, useOffice} from '../../../support/use-office.ts'

const office = useOffice()
const restore = (slotIsFree) =>
  office.change(({lead, booking, now}) =>
    restoreFromSpam(lead, booking, slotIsFree, scheduleOf({}), now),
  )

test.each([
  [message, 0],
  [request, 1],
])(
  'a trapped form is kept, sends nothing and holds nothing until staff restore it (%#)',
  async (form, claims) => {
    expect((await office.submit(form({hp_topic: 'Example Ltd'}))).status).toBe(200)
    await office.sendMail()
    expect([
      (await office.one('lead')).status,
      office.smtp.received,
      await office.all('slotClaim'),
    ]).toEqual(['spam', [], []])

    await restore(true)
    await office.sendMail()
    expect([
      (await office.one('lead')).status,
      office.smtp.received.length,
      (await office.all('slotClaim')).length,
    ]).toEqual(['new', 2, claims])
  },
)

test('a restored request whose time has gone is kept without one', async () => {
  await office.submit(request({hp_topic: 'x'}))
  await restore(false)
  expect([(await office.one('lead')).status, (await office.one('booking')).status]).toEqual([
    'new',
    'unplaced',
  ])
})

test('marking as spam frees the slot and stops mail that has not gone', async () => {
  await office.submit(request())
  await office.change(({lead, booking}) => markSpam(lead, booking))
  await office.sendMail()
  expect([await office.all('slotClaim'), office.smtp.received]).toEqual([[], []])
})

test("erasing a person frees their slot and leaves no trace in the store's files", async () => {
  const person = {
    name: 'Quillfeather Zed',
    email: 'Quillfeather@example.com',
    message: 'Quillfeather wrote this',
  }
  office.smtp.unknown.add(person.email)
  await office.submit(request(person))
  await office.change(({booking, now}) =>
    confirm(booking, 'https://meet.example.com/quillfeather', now),
  )
  await office.change(({lead}) =>
    addToThread(lead, {_key: 'n', kind: 'note', by: 'Ann', at: '', text: 'Quillfeather called'}),
  )
  await office.submit(message(person))
  await office.submit({formType: 'newsletter', email: person.email.toLowerCase()})
  await office.submit(message({name: 'Someone Else'}))
  await office.sendMail()
  const bytes = () =>
    readdirSync(office.dataDir, {withFileTypes: true})
      .filter((entry) => entry.isFile())
      .map(({name}) => readFileSync(join(office.dataDir, name), 'latin1'))
      .join()
  expect(bytes()).toMatch(/quillfeather/i)

  await office.client.mutate(
    erase(await office.client.fetch(PERSON_QUERY, {email: 'quillfeather@EXAMPLE.com'})),
  )
  expect(bytes()).not.toMatch(/quillfeather/i)
  const left = await office.client.fetch('*[_id in path("private.**")]')
  expect(new Set(left.map(({about, _id}) => about ?? _id))).toEqual(
    new Set([(await office.one('lead'))._id]),
  )
  expect((await office.one('lead')).name).toBe('Someone Else')
})
