import {expect, test, vi} from 'vitest'
import {freezeDate} from '../../../support/freeze-date.ts'
import {message, request, STAFF, useOffice} from '../../../support/use-office.ts'

const office = useOffice()

test('stores a message with where it came from, under an id that holds nothing personal', async () => {
  const visit = {
    page: '/contact',
    landingPage: '/blog/seo',
    referrer: 'https://search.example/',
    utm_source: 'ads',
  }
  expect(await office.submit(message({...visit, status: 'won', _id: 'mine'}))).toEqual({
    ignored: ['status', '_id'],
    status: 200,
    success: true,
  })
  const lead = await office.one('lead')
  expect(lead).toMatchObject({...message(), status: 'new', source: visit})
  expect(lead._id).toMatch(/^private\.lead\.[0-9a-f]{32}-0$/)
})

test('takes the page and campaign from the Referer when the body has none', async () => {
  await office.submit(message(), {
    referer: 'https://www.example.com/contact?utm_campaign=spring&x=1',
  })
  expect((await office.one('lead')).source).toEqual({page: '/contact', utm_campaign: 'spring'})
})

test.each([
  ['{"name":', 'not valid JSON'],
  ['[]', 'must be a JSON object'],
  [message({formType: 'constructor'}), 'formType must be'],
  [message({name: '  '}), 'name: Tell us your name.'],
  [message({subject: {a: 1}}), 'subject: This must be text.'],
  [message({email: 'jordan.example.com'}), 'email: Add an @'],
  [message({email: 'a@example.com, b@example.com'}), 'email: Check the address'],
  [message({email: 'a@example.com\r\nBcc: b@example.com'}), 'email: Check the address'],
  [message({message: 'x'.repeat(10_001)}), 'message: Keep this to 10000 characters'],
  [request({projectType: 'gardening'}), 'projectType: Choose one of: web-development,'],
  [request({budget: 'lots'}), 'budget: Choose one of: less-5k,'],
  [request({preferredDate: '01/14/2027'}), 'preferredDate: Write the date as YYYY-MM-DD.'],
  [request({preferredDate: '2027-02-30'}), 'preferredDate: Write the date'],
  [request({preferredTime: '12:00 PM'}), 'preferredTime: Choose one of: 9:00 AM,'],
])('refuses bad input with 400, naming the cause (%#)', async (body, cause) => {
  expect(await office.submit(body)).toMatchObject({
    status: 400,
    error: {message: expect.stringContaining(cause)},
  })
  expect(await office.all('lead')).toEqual([])
})

test('with no form settings, takes the codes of the first release and suggests none of them', async () => {
  await office.client.delete('pagewright-form-settings')
  const {error} = await office.submit(request({projectType: 'gardening'}))
  expect(error.message).toBe('projectType: Choose one of: new, existing, other.')
  await office.submit(request({projectType: 'web-development', budget: '5k-10k'}))
  expect(await office.one('lead')).toMatchObject({projectType: 'web-development', budget: '5k-10k'})
})

test('accepts the options that staff have set, and no others', async () => {
  const projectTypes = [{value: 'gardening', label: 'Gardens'}]
  await office.put({_id: 'pagewright-form-settings', _type: 'formSettings', projectTypes})
  expect((await office.submit(request())).status).toBe(400)
  expect(
    (await office.submit(request({projectType: 'gardening', budget: 'not-sure', phone: null})))
      .status,
  ).toBe(200)
})

test('refuses an oversized body with 413', async () => {
  expect((await office.submit(message({message: 'x'.repeat(200_000)}))).status).toBe(413)
})

test('answers 503 when the lead could not be stored, and logs none of it', async () => {
  vi.spyOn(office.client, 'mutate').mockRejectedValue(new Error('The disk is full'))
  expect(await office.submit(message())).toMatchObject({
    status: 503,
    error: {message: 'Failed to submit form. Please try again later.'},
  })
  expect(office.logged).toEqual(['A form could not be handled: The disk is full'])
})

test.each([
  ['message', message],
  ['consultation request', request],
])('a repeated %s makes one lead and one set of mail', async (_name, form) => {
  const replies = await Promise.all([1, 2, 3].map(() => office.submit(form())))
  office.clock.set('2027-01-12T18:00:00Z')
  replies.push(await office.submit(form({utm_source: 'reload'})))
  await office.sendMail()
  expect(replies.map(({status}) => status)).toEqual([200, 200, 200, 200])
  expect([
    (await office.all('lead')).length,
    office.smtp.to(STAFF).length,
    office.smtp.received.length,
  ]).toEqual([1, 1, 2])
})

test('another message from the same address, or the same one days later, is a new lead', async () => {
  await office.submit(message())
  await office.submit(message({message: 'One more thing.'}))
  office.clock.set('2027-01-15T15:30:00Z')
  await office.submit(message())
  expect(await office.all('lead')).toHaveLength(3)
})

test('limits one network, and no other, for ten minutes', async () => {
  const advanceMinutes = freezeDate()
  const from = (address) => office.submit(message(), {'x-test-address': address})
  for (let count = 0; count < 120; count++)
    await office.submit('{}', {'x-test-address': `2001:db8::${count}`})
  expect([
    (await from('2001:db8:0:0:1::1')).status,
    (await from('2001:db8:0:1::1')).status,
  ]).toEqual([429, 200])
  advanceMinutes(11)
  expect((await from('2001:db8::1')).status).toBe(200)
})

test('caps the unanswered messages and the upcoming consultations of one address', async () => {
  const statuses = []
  for (let count = 0; count < 11; count++)
    statuses.push((await office.submit(message({message: `No. ${count}`}))).status)
  for (const preferredTime of ['9:00 AM', '10:00 AM', '11:00 AM', '1:00 PM']) {
    statuses.push(
      (await office.submit(request({preferredTime, email: 'JORDAN@example.com'}))).status,
    )
  }
  expect(statuses.slice(9)).toEqual([200, 429, 200, 200, 200, 429])
})
