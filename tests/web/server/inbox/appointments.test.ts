import {expect, test} from 'vitest'
import {erase, PERSON_QUERY} from '../../../../schemas/inbox/erasure.ts'
import {groupOf} from '../../../../schemas/languages/translations.ts'
import {host, hostsNamed, kind} from '../../../support/appointments.ts'
import {seatFor} from '../../../support/seats.ts'
import {inviteIn, privateLinkIn} from '../../../support/smtp.ts'
import {request, STAFF, useOffice} from '../../../support/use-office.ts'

const office = useOffice()
const VISITOR = 'jordan@example.com'
const ANN = host('ann')
const book = async (appointment, preferredTime, fields) =>
  (await office.submit(request({appointment, preferredTime, ...fields}))).status
async function freeAt(path, day = '2027-01-14') {
  const {days} = JSON.parse((await office.get(path)).html)
  return days[day].filter(({state}) => state === 'free').map(({time}) => time)
}
const freeFor = (id) => freeAt(`/functions/v1/slots?appointment=${id}`)

test('two hosts share an hour, and a third visitor is told that it is taken', async () => {
  await office.put(
    ANN,
    host('bob'),
    kind('tour', 45, ['ann', 'bob'], {buffer: 20}),
    kind('design', 90, ['ann']),
  )
  const statuses = await Promise.all(
    [1, 2, 3].map((n) => book('tour', '10:00 AM', {name: `V${n}`})),
  )
  expect(statuses.toSorted((a, b) => a - b)).toEqual([200, 200, 409])
  expect([await freeFor('design'), await book(undefined, '10:00 AM')]).toEqual([
    ['11:30 AM', '12:00 PM'],
    200,
  ])
})

test('a crowd that wants different times of one host all get them', async () => {
  await office.put(ANN, kind('chat', 30, ['ann']))
  const wishes = ['13', '14', '15'].flatMap((day) =>
    kind('', 0, []).times.map((time) => [day, time]),
  )
  const statuses = await Promise.all(
    wishes.map(([day, time], n) =>
      book('chat', time, {preferredDate: `2027-01-${day}`, email: `v${n}@example.com`}),
    ),
  )
  expect(new Set(statuses)).toEqual(new Set([200]))
})

test('a claim from before there were hosts holds the office, and one host of the consultation', async () => {
  const startsAt = '2027-01-14T15:00:00.000Z'
  const old = {
    _id: 'private.slot.20270114T1500Z',
    _type: 'slotClaim',
    booking: 'private.booking.a',
    startsAt,
  }
  await office.put(old, ANN, host('bob'), kind('call', 60, []))
  expect(await freeFor('call')).toEqual(['10:30 AM', '11:00 AM', '11:30 AM', '12:00 PM'])
  await office.setBooking({hosts: hostsNamed('ann', 'bob')})
  expect([
    await book(undefined, '10:00 AM'),
    await book(undefined, '10:00 AM', {name: 'B'}),
  ]).toEqual([200, 409])
})

test('what was booked before there were hosts takes a host’s time in every kind', async () => {
  await book(undefined, '10:00 AM')
  await office.put(ANN, host('bob'), kind('solo', 30, ['ann']), kind('pair', 30, ['ann', 'bob']))
  await office.setBooking({hosts: hostsNamed('ann')})
  expect([await book('solo', '10:00 AM'), await book('pair', '10:00 AM')]).toEqual([409, 200])
  expect(
    await office.client.fetch('*[_type == "booking" && appointment == "pair"].hostName'),
  ).toEqual(['BOB'])
})

test('a booking holds its time when its host is removed, deleted or replaced', async () => {
  await office.put(ANN, kind('chat', 30, ['ann']))
  await book('chat', '10:00 AM')
  await office.put(kind('chat', 30, []))
  expect(await freeFor('chat')).not.toContain('10:00 AM')
  await office.client.delete(ANN._id)
  await office.put(host('ann2'), kind('chat', 30, ['ann2']))
  expect(await freeFor('chat')).toEqual(['10:30 AM', '11:00 AM', '11:30 AM', '12:00 PM'])
})

test('busy times are not offered, a stale calendar offers nothing, and staff may overrule both', async () => {
  const busy = [{from: '2027-01-14T16:00:00Z', to: '2027-01-14T16:20:00Z'}]
  const calendar = {
    _id: 'private.busy.ann',
    _type: 'pagewright.busy',
    host: ANN._id,
    busy,
    goodUntil: '2027-01-13T00:00:00Z',
  }
  await office.put(ANN, kind('chat', 30, ['ann'], {buffer: 10}))
  const asked = []
  const {app} = office.another({
    async refreshBusy(hosts) {
      asked.push(hosts)
      await office.put(calendar)
    },
  })
  const body = JSON.stringify(request({appointment: 'chat', preferredTime: '11:00 AM'}))
  expect((await app.request('/functions/v1/submit-form', {method: 'POST', body})).status).toBe(409)
  expect([asked, await freeFor('chat')]).toEqual([
    [[ANN._id]],
    ['10:00 AM', '11:30 AM', '12:00 PM'],
  ])
  await book('chat', '10:00 AM')
  office.clock.set('2027-01-13T00:01:00Z')
  expect(await freeFor('chat')).toEqual([])
  expect(await seatFor(office, await office.one('booking'), busy[0].from)).toMatchObject({
    host: ANN._id,
  })
})

test('a kind asks its own questions, and always a name and an address', async () => {
  const fields = [
    {_key: 'a', _type: 'consentField', code: 'dog', label: 'With a dog'},
    {
      _key: 'b',
      _type: 'textField',
      code: 'breed',
      label: 'Breed',
      required: true,
      showIf: {field: 'a'},
    },
    {_key: 'c', _type: 'emailField', code: 'mail', label: 'Mail', showIf: {field: 'a'}},
  ]
  await office.put(kind('tour', 45, [], {fields}))
  const faultsOf = async (more) =>
    Object.keys(
      (await office.submit(request({appointment: 'tour', name: '', ...more}))).error.fields,
    )
  expect([await faultsOf(), await faultsOf({dog: true})]).toEqual([
    ['name', 'mail'],
    ['name', 'breed', 'mail'],
  ])
  expect(await book('tour', '10:00 AM', {mail: 'b@example.com', dog: true, breed: 'Collie'})).toBe(
    200,
  )
  expect(await office.one('lead')).toMatchObject({
    form: 'tour',
    formTitle: 'The tour',
    email: 'b@example.com',
    answers: expect.arrayContaining([expect.objectContaining({label: 'Breed', text: 'Collie'})]),
  })
})

test('a booking keeps its length, place and host, in every mail and invite, until it is erased', async () => {
  await office.put(
    ANN,
    host('bob'),
    kind('tour', 45, ['ann'], {place: 'The barn', autoConfirm: true}),
  )
  await book('tour', '10:00 AM')
  await office.sendMail()
  const link = privateLinkIn(office.smtp.to(VISITOR)[0])
  await office.put(kind('tour', 120, ['bob'], {title: 'Renamed', place: 'The yard'}))
  expect(await freeAt(`${link}/slots`)).toContain('10:30 AM')
  const page = await office.post(link, {preferredDate: '2027-01-14', preferredTime: '10:30 AM'})
  expect(page.texts('main dd')).toEqual(['The tour, 45 minutes', 'The barn', 'ANN'])
  await office.sendMail()
  await office.client.mutate(
    erase(await office.client.fetch(PERSON_QUERY, {email: VISITOR}), office.clock.time),
  )
  await office.sendMail()

  for (const reader of [VISITOR, STAFF, ANN.email]) {
    const invites = office.smtp.to(reader).flatMap((mail) => inviteIn(mail) ?? [])
    expect(
      invites.map(({method, event}) => [method, event.duration.toSeconds() / 60, event.location]),
    ).toEqual([
      ['REQUEST', 45, 'The barn'],
      ['REQUEST', 45, 'The barn'],
      ['CANCEL', 45, null],
    ])
    for (const {subject, text} of office.smtp.to(reader))
      expect(subject + text).not.toMatch(/consultation|30.minute/i)
  }
  expect(page.texts('title, main').join()).not.toMatch(/consultation/i)
  expect(JSON.stringify(office.smtp.to(VISITOR))).not.toContain(ANN.email)
  expect(office.smtp.to(host('bob').email)).toEqual([])
})

test('a kind that is unpublished is not offered, and its bookings can still be cancelled', async () => {
  await office.put(kind('tour', 45, []))
  await book('tour', '10:00 AM')
  await office.client.delete('tour')
  const section = {
    _type: 'consultationForm',
    heading: 'Book',
    buttonLabel: 'Go',
    appointment: {_ref: 'tour', _weak: true},
  }
  expect((await office.show(section)).texts('main form')).toEqual([])
  expect([
    await book('tour', '11:00 AM', {projectType: undefined}),
    (await office.get('/functions/v1/slots?appointment=tour')).status,
  ]).toEqual([410, 404])
  const link = `/my/booking/${(await office.one('booking')).token}`
  expect((await office.get(link)).html).toContain('To move this appointment, please write to us.')
  expect((await office.post(link, {intent: 'cancel'})).status).toBe(200)
})

test('a translation gives the words, and the original the facts', async () => {
  const original = kind('tour', 45, [], {place: 'The barn'})
  const french = {
    ...kind('tour--fr', 5, []),
    language: 'fr',
    translationOf: 'tour',
    title: 'Visite',
    place: 'La grange',
  }
  await office.put(
    original,
    french,
    groupOf('appointment', [
      {id: 'tour', language: 'en'},
      {id: french._id, language: 'fr'},
    ]),
  )
  await office.client
    .patch('pagewright-site-settings')
    .set({languages: {codes: ['en', 'fr']}})
    .commit()
  await book('tour', '10:00 AM', {language: 'fr'})
  await office.sendMail()
  expect(await office.one('booking')).toMatchObject({
    appointment: 'tour',
    minutes: 45,
    place: 'La grange',
  })
  expect([office.smtp.subjectsTo(VISITOR), office.smtp.subjectsTo(STAFF)]).toEqual([
    ['En attente de confirmation\u00a0: Visite'],
    ['The tour: Jordan Avery'],
  ])
})
