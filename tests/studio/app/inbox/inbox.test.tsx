import {screen, within} from '@testing-library/react'
import {userEvent} from '@testing-library/user-event'
import {afterAll, expect, test} from 'vitest'
import {freeDays, submitTo} from '../../../support/forms.ts'
import {startSmtp} from '../../../support/smtp.ts'
import {message, request} from '../../../support/use-office.ts'
import {
  confirm,
  fill,
  follow,
  press,
  region,
  useStudioParts,
} from '../../../support/use-studio-parts.tsx'

const smtp = await startSmtp()
afterAll(() => smtp.stop())
const {product, openTool} = useStudioParts({SMTP_URL: smtp.url})

const openInbox = () => openTool('editor', 'Inbox')

async function takenOn(day) {
  const {days} = JSON.parse(await product.textAt('/functions/v1/slots'))
  return days[day].filter(({state}) => state === 'taken').map(({time}) => time)
}

test('an enquiry arrives while the list is open, and is found, noted, answered and won', async () => {
  await openInbox()
  await screen.findByText('No enquiries here.')
  await submitTo(
    product.url,
    message({name: 'Sam Lee', email: 'sam@example.com', page: '/contact'}),
  )
  await submitTo(product.url, message({name: 'Kim Other', email: 'kim@example.com'}))
  await screen.findByText('Kim Other')
  await fill('Search enquiries', 'sam@')
  await expect.poll(() => screen.queryByText('Kim Other')).toBeNull()
  await follow(/Sam Lee/)

  await fill(/^Reply, or a note/, 'Wants a quote.')
  await press('Save as note')
  await screen.findByText(/^Note by Ed/)
  await expect.poll(() => screen.getByLabelText(/^Reply, or a note/).value).toBe('')
  await fill(/^Reply, or a note/, 'We can start Monday.')
  await press('Send reply')
  await expect.poll(() => smtp.to('sam@example.com').at(-1)?.text).toContain('We can start Monday.')
  await screen.findByText(/^Reply by Ed/)
  const statuses = within(screen.getByRole('group', {name: 'Status'}))
  await userEvent.click(statuses.getByText('Won'))
  await statuses.findByRole('button', {name: 'Won', pressed: true})

  await follow('Sources')
  const row = await screen.findByRole('row', {name: /^\/contact/})
  expect([...row.cells].map(({textContent}) => textContent)).toEqual(['/contact', '1', '0', '1'])
})

test('refused mail is sent again, and its consultation is moved from the agenda, then erased', async () => {
  const [preferredDate] = await freeDays(product.url)
  smtp.unknown.add('typo@example.com')
  await submitTo(product.url, request({name: 'Tia Typo', email: 'typo@example.com', preferredDate}))
  await openInbox()
  await follow('Mail')
  await within(await screen.findByRole('region', {name: /request/i})).findByText(/No such user/)
  smtp.unknown.clear()
  await press('Resend')
  await screen.findByText('Everything has been sent.')
  await expect.poll(() => smtp.to('typo@example.com')).toHaveLength(1)

  await follow('Agenda')
  await press('Move')
  await confirm('3:00 PM')
  await confirm('Move and send email')
  await within(await region('Consultation')).findByText(/at 3:00\sPM/)
  expect(await takenOn(preferredDate)).toEqual(['3:00 PM'])

  await follow('Open enquiry')
  await fill(/^Reply, or a note/, 'Dear Tia')
  await press('Erase person')
  await screen.findByText(/^Their request for .* at 3:00 PM .* is cancelled/)
  await confirm('Erase for good')
  await expect.poll(() => takenOn(preferredDate)).toEqual([])
  await expect.poll(() => Object.values(sessionStorage)).not.toContain('Dear Tia')
})

test('an enquiry that was wrongly caught is acknowledged once it is marked as no spam', async () => {
  await submitTo(product.url, message({name: 'Real Person', hp_topic: 'autofilled'}))
  await openInbox()
  await press('Spam 1')
  await follow(/Real Person/)
  await expect.poll(() => screen.queryByRole('button', {name: 'Not spam'})?.disabled).toBe(false)
  await press('Not spam')
  await expect.poll(() => smtp.subjectsTo('jordan@example.com')).toEqual(['We have your message'])
})

test('a query that fails says so, and the list recovers when the store is back', async () => {
  await openInbox()
  await screen.findByText('Kim Other')
  await product.stop()
  await press(/^Won/)
  await screen.findByText('This could not be loaded')
  await product.start()
  expect(await screen.findByText('Sam Lee')).toBeDefined()
})

test('a wrong address is corrected, and a failure that cannot be mended is dismissed', async () => {
  for (const name of ['wrong', 'hopeless']) {
    smtp.unknown.add(`${name}@example.com`)
    await submitTo(product.url, message({email: `${name}@example.com`}))
  }
  await openInbox()
  await screen.findByText('2 messages have not gone out.')
  await follow('Mail')
  const rowOf = async (name) =>
    (await screen.findByText(new RegExp(`^About ${name}@`))).closest('section')
  await press('Correct address', await rowOf('wrong'))
  await fill('Email address', 'right@example.com')
  await confirm('Save and resend')
  await expect.poll(() => smtp.subjectsTo('right@example.com')).toEqual(['We have your message'])
  await press('Dismiss', await rowOf('hopeless'))
  await confirm('Do not send it')
  await screen.findByText('Everything has been sent.')
})

test('the Agenda flags a closed date, and Not spam names whoever has taken the time', async () => {
  const client = await product.client()
  const [, preferredDate] = await freeDays(product.url)
  await submitTo(
    product.url,
    request({name: 'First Comer', email: 'first@example.com', preferredDate}),
  )
  await openInbox()
  await follow(/First Comer/)
  await press(/^Spam$/, await screen.findByRole('group', {name: 'Status'}))
  await expect.poll(() => takenOn(preferredDate)).toEqual([])
  await submitTo(
    product.url,
    request({name: 'Second Comer', email: 'second@example.com', preferredDate}),
  )
  await follow('Agenda')
  await client
    .patch('pagewright-booking-settings')
    .set({closedDates: [preferredDate]})
    .commit()
  await screen.findByText(/^This time is closed under Booking/)

  await follow('Enquiries')
  await press(/^Spam \d/)
  await follow(/First Comer/)
  await expect.poll(() => screen.queryByRole('button', {name: 'Not spam'})?.disabled).toBe(false)
  await press('Not spam')
  await screen.findByText(/Second Comer has booked that time since/)
  await confirm('Restore without a time')
  await screen.findByText(/^They expect this time, and no longer hold it/)
})

test('an editor who becomes a writer is told that they have no access', async () => {
  const client = await product.client()
  await openInbox()
  await follow(/Kim Other/)
  await screen.findByText('Ours is slow.')
  const {id} = (await client.request({url: '/accounts/users'})).find(({role}) => role === 'editor')
  await client.request({method: 'PATCH', url: `/accounts/users/${id}`, body: {role: 'writer'}})
  await screen.findByText(/you no longer have access to the Inbox/)
  expect(screen.queryByText(/has been erased/)).toBeNull()
})
