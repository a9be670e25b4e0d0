import {beforeEach, expect, test, vi} from 'vitest'
import {message, request, useOffice} from '../../../support/use-office.ts'

const office = useOffice()
const TYPED = 'Line one\n</textarea><script>alert(1)</script>'

beforeEach(() =>
  office.show(
    {_key: 'write', _type: 'contactForm', heading: 'Write'},
    {_key: 'book', _type: 'consultationForm', heading: 'Book'},
  ),
)

test('the cached form holds no date and no free slot', async () => {
  const page = await office.get('/test')
  expect(page.attributes('input[type=date]', 'min')).toEqual([null])
  expect(page.html).not.toContain('2027-01')
})

test('a stored message comes back as an empty form with thanks, which is never cached', async () => {
  const page = await office.post('/test?utm_source=flyer', message({section: 'write'}))
  expect([page.status, page.headers.get('cache-control')]).toEqual([200, 'no-store'])
  expect(page.texts('#form-write-outcome')[0]).toContain('Message sent successfully!')
  expect(page.texts('textarea')).toEqual(['', ''])
  expect((await office.one('lead')).source).toEqual({page: '/test', utm_source: 'flyer'})
  expect((await office.get('/test')).texts('#form-write-outcome')).toEqual([])
})

test('an error sits at its field, in that form only, and the text is kept', async () => {
  const page = await office.post(
    '/test',
    message({section: 'write', email: 'nope', message: TYPED}),
  )
  expect(page.status).toBe(400)
  expect(page.attributes('[aria-invalid=true]', 'aria-describedby')).toEqual([
    'form-write-email-error',
  ])
  expect(page.texts('#form-write-email-error')).toEqual(['Add an @, as in jordan@example.com'])
  expect(page.texts('textarea')).toEqual([TYPED, ''])
})

test('a taken time says which are free, and keeps the choices', async () => {
  await office.submit(request({email: 'first@example.com'}))
  const page = await office.post('/test', request({section: 'book'}))
  expect(page.status).toBe(409)
  expect(page.texts('#form-book-preferredTime-error')[0]).toContain(
    'Still free that day: 9:00 AM, 11:00 AM,',
  )
  expect(page.attributes('[selected], [checked], [type=date]', 'value')).toEqual([
    '2027-01-14',
    '10:00 AM',
    'ai-integration',
  ])
})

test('with the store down the text still comes back, in a form that can be sent again', async () => {
  const down = vi.spyOn(office.client, 'fetch').mockRejectedValue(new Error('Down'))
  const page = await office.post('/test', message({section: 'write', message: TYPED}))
  expect([page.status, page.texts('textarea')]).toEqual([503, [TYPED]])

  down.mockRestore()
  const fields = [...page.document.querySelectorAll('[name]:not(meta)')].map(({name, value}) => [
    name,
    value,
  ])
  expect((await office.post('/test', fields)).texts('h1')).toEqual(['Thank you'])
  expect((await office.one('lead')).message).toBe(TYPED)
})
