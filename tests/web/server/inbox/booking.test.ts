import {expect, test} from 'vitest'
import {confirm, end, move} from '../../../../schemas/inbox/booking-changes.ts'
import {freezeDate} from '../../../support/freeze-date.ts'
import {pageAt} from '../../../support/site.ts'
import {seatFor, staffMove} from '../../../support/seats.ts'
import {inviteIn, privateLinkIn} from '../../../support/smtp.ts'
import {request, STAFF, useOffice} from '../../../support/use-office.ts'
import {problemsOf} from '../../../support/validate.ts'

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

  for (const [invites, organizer] of [
    [invitesTo(VISITOR), STAFF],
    [invitesTo(STAFF), 'calendar@example.com'],
  ]) {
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
        `mailto:${organizer}`,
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
  const seat = await seatFor(office, await office.one('booking'), '2027-01-14T19:00:00.000Z')
  await office.submit(request({email: 'other@example.com', preferredTime: '2:00 PM'}))
  const held = await claims()
  expect(
    (await visitorPosts(link, {preferredDate: '2027-01-14', preferredTime: '2:00 PM'})).status,
  ).toBe(409)
  const booking = await office.client.fetch(
    '*[_type == "booking" && startsAt == "2027-01-14T15:00:00.000Z"][0]',
  )
  await expect(office.client.mutate(move(booking, seat, office.clock.time))).rejects.toMatchObject({
    statusCode: 409,
  })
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
  await staffMove(office, '2027-01-15T15:00:00.000Z')
  await office.sendMail()
  expect(office.smtp.subjectsTo(VISITOR)).toEqual(['New time: your consultation with Acme'])
})

test('a visitor in Tokyo is given their own day and time in every mail, and on their page', async () => {
  const link = await book({preferredTime: '2:00 PM', timeZone: 'Asia/Tokyo'})
  await staffConfirm()
  const page = (await office.get(link)).texts('main')[0]
  office.clock.set('2027-01-13T19:00Z')
  await office.sendMail()
  await visitorPosts(link, {intent: 'cancel'})
  const texts = [page, ...office.smtp.received.map(({text}) => text)]
  expect(texts).toHaveLength(8)
  for (const text of texts) {
    expect(text).toContain('Thursday, January 14, 2027 at 2:00 PM EST')
    expect(text).toContain('Friday, January 15, 2027 at 4:00 AM GMT+9')
  }
})

test.each(['America/Toronto', 'Mars/Base'])(
  'a visitor in %s is given one time',
  async (timeZone) => {
    await book({timeZone})
    expect(office.smtp.to(VISITOR)[0].text.match(/January/g)).toHaveLength(1)
  },
)

test('a double tap on Move moves it once, and both answers say so', async () => {
  const link = await book()
  const move2pm = () => office.post(link, {preferredDate: '2027-01-15', preferredTime: '2:00 PM'})
  const pages = [...(await Promise.all([move2pm(), move2pm()])), await move2pm()]
  for (const page of pages) {
    expect([page.status, page.texts('[role=alert]')]).toEqual([200, []])
    expect(page.texts('main')[0]).toContain('Done. Your consultation is on Friday, January 15')
  }
  expect((await office.one('booking')).sequence).toBe(1)
})

test('a request that staff move is told that its time has changed, and is not confirmed', async () => {
  await book()
  await staffMove(office, '2027-01-15T15:00:00.000Z')
  await office.sendMail()
  expect(office.smtp.to(VISITOR)[1].text).toMatch(/has changed. It is now Friday.*not confirmed/s)
})

test('a cancelled consultation offers a page where another can be booked', async () => {
  await office.put(
    pageAt('/about'),
    pageAt('/book', [{_type: 'consultationForm', heading: 'Book'}]),
  )
  const page = await visitorPosts(await book({page: '/about'}), {intent: 'cancel'})
  expect(page.attributes('main a', 'href')).toEqual(['/book'])
})

test('closing a date or a time that is booked names the consultation', async () => {
  freezeDate(office.clock.time)
  await book()
  const warningsFor = (fields) =>
    problemsOf({_id: 'b', _type: 'bookingSettings', times: ['10:00 AM'], ...fields}, office.client)
  const blocked = (time) => ({
    blockedSlots: [{_key: 'a', _type: 'blockedSlot', date: '2027-01-14', time}],
  })
  for (const fields of [{closedDates: ['2027-01-14']}, blocked('10:00 AM'), {days: ['Monday']}])
    expect(await warningsFor(fields)).toEqual([
      expect.stringContaining('Already booked: Thursday, January 14'),
    ])
  expect(await warningsFor({closedDates: ['2027-01-15'], ...blocked('9:00 AM')})).toEqual([])
})
