import {expect, test} from 'vitest'
import {privateLinkIn} from '../../../support/smtp.ts'
import {useOffice} from '../../../support/use-office.ts'

const office = useOffice()
const EMAIL = 'reader@example.com'
const status = async () => (await office.one('subscriber')).status

async function signUp(fields) {
  expect((await office.submit({formType: 'newsletter', email: EMAIL, ...fields})).status).toBe(200)
  await office.sendMail()
}

test('an address is subscribed only once its owner presses the button, and can leave in one click', async () => {
  await signUp()
  const link = privateLinkIn(office.smtp.received[0])
  expect((await office.get(link)).texts('main button')).toEqual(['Confirm my subscription'])
  expect(await status()).toBe('pending')

  const confirmed = await office.post(link, {intent: 'subscribe'})
  expect(confirmed.texts('h1')).toEqual(['You are subscribed'])
  // Out of a second tap's way.
  expect(confirmed.texts('main button')).toEqual(confirmed.texts('details:not([open]) button'))
  await signUp({email: EMAIL.toUpperCase()})
  expect(office.smtp.subjectsTo(EMAIL)).toEqual([
    'Confirm your subscription to Acme',
    'You are subscribed to Acme',
  ])
  expect(office.smtp.received[1].headers.get('list').unsubscribe.url).toBe(link)

  await office.post(link, {'List-Unsubscribe': 'One-Click'})
  expect([await status(), (await office.all('subscriber')).length]).toEqual(['unsubscribed', 1])
})

test('asks an address at most once an hour', async () => {
  await signUp()
  await signUp()
  expect(office.smtp.received).toHaveLength(1)
  office.clock.set('2027-01-12T16:31:00Z')
  await signUp()
  expect(office.smtp.received).toHaveLength(2)
})

test('keeps a trapped sign-up without writing to it, and lets the real owner sign up later', async () => {
  await signUp({hp_topic: 'x'})
  expect([await status(), office.smtp.received]).toEqual(['spam', []])
  await signUp()
  expect([await status(), office.smtp.received.length]).toEqual(['pending', 1])
})
