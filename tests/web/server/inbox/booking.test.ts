import {expect, test} from 'vitest'
import {confirm, end, move} from '../../../../schemas/inbox/booking-changes.ts'
import {inviteIn, privateLinkIn} from '../../../support/smtp.ts'
import {request, STAFF, useOffice} from '../../../support/use-office.ts'

const office = useOffice()
const VISITOR = 'jordan@example.com'
const claims = async () => (await office.all('slotClaim')).map(({startsAt}) => startsAt)
const invitesTo = (address) => office.smtp.to(address).flatMap((mail) => inviteIn(mail) ?? [])

async function book(fields) {
  await office.submit(request(fields))
  await office.sendMail()
  return privateLinkIn(office.smtp.to(VISITOR).at(-1))
}

async function staffConfirm(meetingLink) {
  await office.change(({booking, now}) => confirm(booking, meetingLink, now))
  await office.sendMail()
}

async function visitorPosts(link, fields) {
  const page = await office.post(link, fields)
  await office.sendMail()
  return page
}

test('book, confirm, move and cancel keep one calendar entry up to date', async () => {
  const details = `One; two, three\n${'🌿 growing '.repeat(20)}`.trim()
  await office.put({
    _id: 'private.pagewright-inbox-settings',
    _type: 'inboxSettings',
    meetingLink: 'https://meet.example.com/usual',
  })
  const link = await book({name: 'Zoë "Z" Test, Jr.', message: details})
  expect(office.smtp.subjectsTo(VISITOR)).toEqual(['Your consultation request awaits confirmation'])

  await staffConfirm('https://meet.example.com/zoe')
  expect(
    (await visitorPosts(link, {preferredDate: '2027-01-15', preferredTime: '2:00 PM'})).status,
  ).toBe(200)
  expect(await claims()).toEqual(['2027-01-15T19:00:00.000Z'])
  await visitorPosts(link, {intent: 'cancel'})
  expect(await claims()).toEqual([])

  for (const invites of [invitesTo(VISITOR), invitesTo(STAFF)]) {
    expect(
      invites.map(({method, mimeMethod, sequence, start}) => [method, mimeMethod, sequence, start]),
    ).toEqual([
      ['REQUEST', 'REQUEST', 1, '2027-01-14T15:00:00Z'],
      ['REQUEST', 'REQUEST', 2, '2027-01-15T19:00:00Z'],
      ['CANCEL', 'CANCEL', 3, '2027-01-15T19:00:00Z'],
    ])
    for (const {uid, event, raw} of invites) {
      expect([uid, event.organizer, event.location]).toEqual([
        invitesTo(VISITOR)[0].uid,
        `mailto:${STAFF}`,
        'https://meet.example.com/zoe',
      ])
      expect(event.attendees[0].getParameter('cn')).toBe("Zoë 'Z' Test, Jr.")
      expect(raw).toMatch(/\r\nDTSTAMP:\d{8}T\d{6}Z\r\n/)
      expect(
        raw.split('\r\n').filter((line) => Buffer.byteLength(line) > 75 || /[\n\uFFFD]/.test(line)),
      ).toEqual([])
    }
  }
  expect(invitesTo(STAFF)[0].event.description).toContain(details)
})

test.each([
  ['2027-03-10', '2027-03-12', '14:00', '14:30', 'EST'],
  ['2027-03-10', '2027-03-15', '13:00', '13:30', 'EDT'],
  ['2027-11-03', '2027-11-05', '13:00', '13:30', 'EDT'],
  ['2027-11-03', '2027-11-08', '14:00', '14:30', 'EST'],
])(
  'booked on %s, 9:00 AM on %s starts at %s UTC',
  async (today, preferredDate, start, finish, zone) => {
    office.clock.set(`${today}T15:00:00Z`)
    await office.setBooking({autoConfirm: true})
    await book({preferredDate, preferredTime: '9:00 AM'})
    expect(invitesTo(VISITOR)).toMatchObject([
      {start: `${preferredDate}T${start}:00Z`, end: `${preferredDate}T${finish}:00Z`},
    ])
    expect(office.smtp.to(VISITOR)[0].text).toContain(`at 9:00 AM ${zone} (Eastern Time)`)
  },
)

test('opening the link changes nothing, and a wrong link shows nothing', async () => {
  const link = await book()
  const before = await office.client.fetch('*')
  const page = await office.get(`${link}?intent=cancel`)
  expect([page.texts('h1'), page.headers.get('cache-control')]).toEqual([
    ['Your consultation awaits confirmation'],
    'no-store',
  ])
  expect(page.html).not.toContain('jordan')
  expect((await office.post(`${link}0`, {intent: 'cancel'})).status).toBe(404)
  expect(await office.client.fetch('*')).toEqual(before)
})

test('a move onto a taken slot is refused, and keeps the old one', async () => {
  const link = await book()
  await office.submit(request({email: 'other@example.com', preferredTime: '2:00 PM'}))
  const held = await claims()
  expect(
    (await visitorPosts(link, {preferredDate: '2027-01-14', preferredTime: '2:00 PM'})).status,
  ).toBe(409)
  const booking = await office.client.fetch(
    '*[_type == "booking" && startsAt == "2027-01-14T15:00:00.000Z"][0]',
  )
  await expect(
    office.client.mutate(move(booking, '2027-01-14T19:00:00.000Z', office.clock.time)),
  ).rejects.toMatchObject({statusCode: 409})
  expect(await claims()).toEqual(held)
})

test('a stale tab can neither confirm twice nor free a slot that someone else now holds', async () => {
  const link = await book()
  const stale = await office.one('booking')
  await visitorPosts(link, {intent: 'cancel'})
  await office.submit(request({email: 'next@example.com'}))
  for (const mutations of [
    confirm(stale, undefined, office.clock.time),
    end(stale, 'declined', office.clock.time),
  ]) {
    await expect(office.client.mutate(mutations)).rejects.toMatchObject({statusCode: 409})
  }
  expect(await claims()).toHaveLength(1)
})

test('declining frees the slot, and the same visitor may then ask for it again', async () => {
  const link = await book()
  await office.change(({booking, now}) => end(booking, 'declined', now))
  await office.sendMail()
  expect([office.smtp.subjectsTo(VISITOR)[1], invitesTo(VISITOR), await claims()]).toEqual([
    'About your consultation request',
    [],
    [],
  ])
  expect(
    (await visitorPosts(link, {preferredDate: '2027-01-15', preferredTime: '2:00 PM'})).status,
  ).toBe(409)
  await book()
  expect([(await office.all('lead')).length, (await claims()).length]).toEqual([2, 1])
})

test('the reminder comes once, the day before the time that finally stands', async () => {
  const link = await book()
  await staffConfirm()
  await visitorPosts(link, {preferredDate: '2027-01-20', preferredTime: '10:00 AM'})
  const remindersAt = async (time) => {
    office.clock.set(time)
    await office.sendMail()
    return office.smtp.to(VISITOR).filter(({subject}) => subject.startsWith('Reminder')).length
  }
  expect([
    await remindersAt('2027-01-19T14:59Z'),
    await remindersAt('2027-01-19T15:00Z'),
    await remindersAt('2027-01-20T14:00Z'),
  ]).toEqual([0, 1, 1])
  expect(office.smtp.subjectsTo(STAFF).join()).not.toContain('unanswered')
})

test('mail that a later change has made untrue is not sent', async () => {
  await office.submit(request())
  await office.change(({booking, now}) => confirm(booking, undefined, now))
  await office.change(({booking, now}) => move(booking, '2027-01-15T15:00:00.000Z', now))
  await office.sendMail()
  expect(office.smtp.subjectsTo(VISITOR)).toEqual(['New time: your consultation with Acme'])
})
