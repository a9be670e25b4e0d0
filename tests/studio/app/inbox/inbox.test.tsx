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
  await press('Erase person')
  await confirm('Erase for good')
  await expect.poll(() => takenOn(preferredDate)).toEqual([])
})

test('an enquiry that was wrongly caught is acknowledged once it is marked as no spam', async () => {
  await submitTo(product.url, message({name: 'Real Person', hp_topic: 'autofilled'}))
  await openInbox()
  await press('Spam 1')
  await follow(/Real Person/)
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
