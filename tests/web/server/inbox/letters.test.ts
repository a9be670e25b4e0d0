import {expect, test} from 'vitest'
import {addToThread, setStatus} from '../../../../schemas/inbox/lead-changes.ts'
import {message, request, STAFF, useOffice} from '../../../support/use-office.ts'

const office = useOffice()

test('staff get the whole enquiry, and a reply to it goes to the visitor', async () => {
  const recipients = ['ann@example.com', 'bo@example.com']
  await office.put({_id: 'private.pagewright-inbox-settings', _type: 'inboxSettings', recipients})
  await office.submit(
    request({
      phone: '555-0199',
      company: 'Avery Dental',
      budget: '5k-10k',
      message: 'We need an agent.',
      utm_source: 'ads',
    }),
  )
  await office.sendMail()
  const [mail] = office.smtp.to('ann@example.com')
  expect([mail.recipients, mail.replyTo.value]).toEqual([
    recipients,
    [{name: 'Jordan Avery', address: 'jordan@example.com'}],
  ])
  for (const part of [
    'Thursday, January 14, 2027 at 10:00 AM EST',
    '555-0199',
    'Avery Dental',
    'AI Integration',
    '$5,000 to $10,000',
    'We need an agent.',
    'Campaign source: ads',
    '/studio/inbox/leads/',
  ]) {
    expect(mail.text).toContain(part)
  }
})

test.each([message, request])(
  "the visitor's first mail repeats nothing that was typed (%#)",
  async (form) => {
    await office.submit(form({name: 'PILLS', subject: 'PILLS', message: 'PILLS', company: 'PILLS'}))
    await office.sendMail()
    const [{subject, text, html, to}] = office.smtp.to('jordan@example.com')
    expect([subject, text, html, to.text].join()).not.toContain('PILLS')
  },
)

test("a visitor's text stays text in headers and in HTML", async () => {
  await office.submit(
    message({
      name: '"A" <b@example.com>',
      subject: 'Hi\r\nBcc: c@example.com',
      message: '<img src=x> {company}',
    }),
  )
  await office.sendMail()
  const [mail] = office.smtp.to(STAFF)
  expect(office.smtp.received.flatMap(({recipients}) => recipients).toSorted()).toEqual([
    STAFF,
    'jordan@example.com',
  ])
  expect(mail.subject).toBe('New message from "A" <b@example.com>: Hi Bcc: c@example.com')
  expect(mail.replyTo.value.map(({address}) => address)).toEqual(['jordan@example.com'])
  expect(mail.html).toContain('&lt;img src=x&gt; {company}')
})

test('visitors get the wording that staff wrote', async () => {
  await office.put({
    _id: 'pagewright-form-settings',
    _type: 'formSettings',
    requested: {subject: '{company} has it', text: 'Holding {when}.'},
  })
  await office.submit(request({projectType: 'other'}))
  await office.sendMail()
  expect(office.smtp.to('jordan@example.com')).toMatchObject([
    {subject: 'Acme has it', text: expect.stringContaining('Holding Thursday, January 14')},
  ])
})

test('a reply is mailed and makes the lead replied; a note is neither', async () => {
  await office.submit(message())
  await office.sendMail()
  const entry = {by: 'Ann', at: office.clock.time.toISOString()}
  await office.change(({lead}) =>
    addToThread(lead, {...entry, _key: 'a', kind: 'note', text: 'Looks small.'}),
  )
  expect((await office.one('lead')).status).toBe('new')
  await office.change(({lead}) =>
    addToThread(lead, {...entry, _key: 'b', kind: 'reply', subject: 'Re: site', text: 'Gladly.'}),
  )
  await office.sendMail()
  expect(office.smtp.to('jordan@example.com').slice(1)).toMatchObject([
    {subject: 'Re: site', text: expect.stringMatching(/^Gladly/)},
  ])
  expect((await office.one('lead')).status).toBe('replied')
})

test('staff are reminded after a business day, of unanswered enquiries only', async () => {
  await office.submit(message({name: 'Answered'}))
  await office.change(({lead}) => setStatus(lead, 'replied'))
  await office.submit(message({name: 'Waiting'}))
  await office.submit(request({name: 'Unconfirmed'}))
  const remindersAt = async (time) => {
    office.clock.set(time)
    await office.sendMail()
    return office.smtp
      .subjectsTo(STAFF)
      .filter((subject) => subject.startsWith('Still'))
      .toSorted()
  }
  expect(await remindersAt('2027-01-13T15:29:00Z')).toEqual([])
  expect(await remindersAt('2027-01-13T15:30:00Z')).toEqual([
    'Still unanswered: Unconfirmed',
    'Still unanswered: Waiting',
  ])
})
