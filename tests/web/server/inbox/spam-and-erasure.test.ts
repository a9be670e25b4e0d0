import {readdirSync, readFileSync} from 'node:fs'
import {join} from 'node:path'
import {expect, test} from 'vitest'
import {scheduleOf} from '../../../../schemas/booking/schedule.ts'
import {confirm} from '../../../../schemas/inbox/booking-changes.ts'
import {erase, PERSON_QUERY} from '../../../../schemas/inbox/erasure.ts'
import {addToThread, setStatus} from '../../../../schemas/inbox/lead-changes.ts'
import {markSpam, restoreFromSpam} from '../../../../schemas/inbox/spam.ts'
import {seatFor, staffMove} from '../../../support/seats.ts'
import {inviteIn} from '../../../support/smtp.ts'
import {message, request, STAFF, useOffice} from '../../../support/use-office.ts'

const office = useOffice()
async function restore(slotIsFree) {
  const waiting = await office.one('booking')
  const seat = waiting && slotIsFree ? await seatFor(office, waiting) : undefined
  return office.change(({lead, booking, now}) =>
    restoreFromSpam(lead, booking, seat, scheduleOf({}), now),
  )
}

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
    erase(
      await office.client.fetch(PERSON_QUERY, {email: 'quillfeather@EXAMPLE.com'}),
      office.clock.time,
    ),
  )
  await office.sendMail()
  expect(bytes()).not.toMatch(/quillfeather/i)
  const left = await office.client.fetch(
    '*[_id in path("private.**") && _type != "pagewright.diary"]',
  )
  expect(new Set(left.map(({about, _id}) => about ?? _id))).toEqual(
    new Set([(await office.one('lead'))._id]),
  )
  expect((await office.one('lead')).name).toBe('Someone Else')
})

async function confirmedAndWon() {
  await office.submit(request())
  await office.change(({lead, booking, now}) => [
    ...confirm(booking, undefined, now),
    ...setStatus(lead, 'won'),
  ])
  await office.sendMail()
  office.smtp.received.length = 0
}
const spam = () => office.change(({lead, booking}) => markSpam(lead, booking))
const statuses = async () => [
  (await office.one('lead')).status,
  (await office.one('booking')).status,
]

test('Not spam is a true undo: confirmed and won, with no mail but the reminder', async () => {
  await confirmedAndWon()
  await spam()
  await office.sendMail()
  await restore(true)
  await office.sendMail()
  expect([await statuses(), (await office.all('slotClaim')).length, office.smtp.received]).toEqual([
    ['won', 'confirmed'],
    1,
    [],
  ])
  office.clock.set('2027-01-13T15:00:00Z')
  await office.sendMail()
  expect(office.smtp.received.map(({subject}) => subject)).toEqual([
    expect.stringMatching(/^Reminder/),
  ])
})

test('a confirmed meeting that lost its time as spam stays confirmed when it gets another', async () => {
  await confirmedAndWon()
  await spam()
  await restore(false)
  await staffMove(office, '2027-01-15T15:00:00.000Z')
  await office.sendMail()
  expect(await statuses()).toEqual(['won', 'confirmed'])
  expect(office.smtp.to('jordan@example.com').map(inviteIn)).toMatchObject([
    {method: 'REQUEST', sequence: 2},
  ])
})

test('a message that is sent again after it was marked as spam is kept, once', async () => {
  await office.submit(message())
  await spam()
  for (let count = 0; count < 2; count++) await office.submit(message())
  expect((await office.all('lead')).map(({status}) => status).toSorted()).toEqual(['new', 'spam'])
})

const eraseJordan = async () =>
  office.client.mutate(
    erase(
      await office.client.fetch(PERSON_QUERY, {email: 'jordan@example.com'}),
      office.clock.time,
    ),
  )

test("erasing a person withdraws their invite and the team's, and then nothing is left", async () => {
  await confirmedAndWon()
  const uid = `${(await office.one('booking'))._id.split('.')[2]}@pagewright`
  await eraseJordan()
  await office.sendMail()
  for (const address of ['jordan@example.com', STAFF])
    expect(office.smtp.to(address).map(inviteIn)).toMatchObject([
      {method: 'CANCEL', sequence: 2, uid},
    ])
  expect(
    await office.client.fetch('*[_id in path("private.**") && _type != "pagewright.diary"]'),
  ).toEqual([])
})

test("with no mail server, an erased person's address does not wait for one", async () => {
  await confirmedAndWon()
  await eraseJordan()
  await office.newWorker({}).run()
  expect(
    await office.client.fetch('*[_id in path("private.**") && _type != "pagewright.diary"]'),
  ).toEqual([])
})
