import {beforeAll, expect, test} from 'vitest'
import {commission} from '../../../seed/starters/atelier/forms.ts'
import {accessibilityFaults, PHONE, visit} from '../../support/browser.ts'
import {fillIn, freeDays, submitTo, toastOn} from '../../support/forms.ts'
import {pageAt} from '../../support/site.ts'
import {request} from '../../support/use-office.ts'
import {useProduct} from '../../support/use-product.ts'

const {product, visitor} = useProduct()
const ENDPOINT = '**/functions/v1/submit-form'
const MESSAGE = {
  Name: 'Sam Lee',
  Email: 'sam@example.com',
  Subject: 'Slow shop',
  Message: 'Nine seconds.',
}
const NOT_STORED = expect.stringMatching(/^The form was not stored:/)
let client
beforeAll(async () => void (client = await product.client()))

const leadOf = (email) => client.fetch('*[_type == "lead" && email == $email][0]', {email})
const valuesOn = (page) =>
  Promise.all(
    Object.keys(MESSAGE).map((label) => page.getByLabel(label, {exact: true}).inputValue()),
  )

test('a message: the button waits, the form clears, and the lead knows how the visit began', async () => {
  const {page, failedLoads} = await visitor()
  await page.goto(`${product.url}/sla?utm_source=flyer`, {referer: 'https://news.example/'})
  await page.getByRole('contentinfo').getByRole('link', {name: 'Contact'}).first().click()
  await page.waitForURL('**/contact')
  const held = Promise.withResolvers()
  await page.route(ENDPOINT, (route) => held.promise.then(() => route.continue()))

  await fillIn(page, MESSAGE)
  await page.getByRole('button', {name: 'Send Message'}).click()
  expect(await page.getByRole('button', {name: 'Sending...'}).isDisabled()).toBe(true)
  held.resolve()
  await expect
    .poll(() => toastOn(page).innerText())
    .toMatch(/Message sent successfully!\s+We'll get back to you as soon as possible\./)
  expect(await valuesOn(page)).toEqual(['', '', '', ''])
  expect((await leadOf('sam@example.com')).source).toEqual({
    page: '/contact',
    landingPage: '/sla',
    referrer: 'https://news.example/',
    utm_source: 'flyer',
  })
  await toastOn(page).waitFor({state: 'detached'})
  expect(failedLoads).toEqual([])
})

test('errors sit at their fields, take the focus, and go when mended', async () => {
  const {page} = await visitor()
  await visit(page, `${product.url}/contact`)
  await fillIn(page, {Name: 'Sam', Email: 'sam.example.com'})
  await page.getByRole('button', {name: 'Send Message'}).click()
  const invalid = () =>
    page.locator('[aria-invalid=true]').evaluateAll((fields) => fields.map(({name}) => name))
  expect([await invalid(), await page.evaluate(() => document.activeElement.name)]).toEqual([
    ['email', 'subject', 'message'],
    'email',
  ])
  expect(await accessibilityFaults(page)).toEqual([])
  await fillIn(page, {Email: 'sam@example.com'})
  expect(await invalid()).toEqual(['subject', 'message'])
})

test.each([
  [(route) => route.abort(), 'There was a problem submitting your form. Please try again later.'],
  [
    (route) => route.fulfill({status: 502, body: 'Bad gateway'}),
    'Failed to submit form. Please try again later.',
  ],
  [(route) => route.fulfill({status: 429, json: {error: {message: 'Too many.'}}}), 'Too many.'],
])('a failure shows an error and keeps the text (%#)', async (answer, text) => {
  const {page, scriptErrors} = await visitor()
  await visit(page, `${product.url}/contact`)
  await page.route(ENDPOINT, answer)
  await fillIn(page, MESSAGE)
  await page.getByRole('button', {name: 'Send Message'}).click()
  await expect
    .poll(async () => (await toastOn(page).innerText()).split(/\n+/))
    .toEqual(['Error', text])
  expect(await valuesOn(page)).toEqual(Object.values(MESSAGE))
  expect(scriptErrors.splice(0)).toEqual([NOT_STORED])
})

test('a time that was taken meanwhile is marked, and the rest of the form is kept', async () => {
  const [preferredDate] = await freeDays(product.url)
  const {page, scriptErrors} = await visitor({timezoneId: 'Asia/Tokyo'})
  await visit(page, `${product.url}/consultation`)
  await fillIn(page, {
    'Preferred Date': preferredDate,
    'Full Name': 'Kei Mori',
    'Email Address': 'kei@example.com',
  })
  await page.getByLabel('Project Type').selectOption('other')
  await page.getByRole('radio', {name: /^4:00 PM \w{3},? [56]:00 AM for you/}).check()

  await submitTo(product.url, request({preferredDate, preferredTime: '4:00 PM'}))
  await page.getByRole('button', {name: 'Book Consultation'}).click()
  await page.getByText('That time is taken.').first().waitFor()
  expect(await page.getByRole('radio', {name: '4:00 PM Taken'}).isDisabled()).toBe(true)
  expect(await toastOn(page).innerText()).toContain(
    'There was a problem submitting your form. Please try again.',
  )
  expect(scriptErrors.splice(0)).toEqual([NOT_STORED])

  await page.getByRole('radio', {name: /^3:00 PM/}).check()
  await page.getByRole('button', {name: 'Book Consultation'}).click()
  await expect
    .poll(() => leadOf('kei@example.com'))
    .toMatchObject({name: 'Kei Mori', preferredTime: '3:00 PM'})
})

test('a consultation can be booked on a phone without JavaScript', async () => {
  const [day] = await freeDays(product.url)
  const {page} = await visitor({...PHONE, javaScriptEnabled: false})
  await page.goto(`${product.url}/consultation`)
  await fillIn(page, {
    'Preferred Date': day,
    'Full Name': 'No Script',
    'Email Address': 'plain@example.com',
  })
  await page.getByRole('radio', {name: '9:00 AM'}).check()
  await page.getByLabel('Project Type').selectOption('other')
  await page.getByRole('button', {name: 'Book Consultation'}).click()
  const thanks = page.getByText('Consultation Request Submitted!')
  await thanks.waitFor()
  await expect.poll(async () => (await thanks.boundingBox()).y).toBeLessThan(PHONE.viewport.height)
  expect(await leadOf('plain@example.com')).toMatchObject({preferredDate: day})
})

test('a form still sends when its script cannot be fetched', async () => {
  await client.create(pageAt('/news', [{_type: 'newsletterForm', heading: 'News'}]))
  const {page} = await visitor()
  await page.route('**/*.js', (route) => route.abort())
  await page.goto(`${product.url}/news`)
  await fillIn(page, {Email: 'reader@example.com'})
  await page.getByRole('button', {name: 'Subscribe'}).click()
  await page.getByText('Check your inbox').waitFor()
  expect(await client.fetch('*[_type == "subscriber"].email')).toEqual(['reader@example.com'])
})

test('typed text outlives a slow script, and a look at the privacy policy', async () => {
  const {page} = await visitor()
  const held = Promise.withResolvers()
  await page.route('**/*.js', (route) => held.promise.then(() => route.continue()))
  await page.goto(`${product.url}/contact`)
  await fillIn(page, MESSAGE)
  held.resolve()
  await page.locator('form[novalidate]').waitFor()

  await page.getByRole('link', {name: 'Privacy Policy'}).click()
  await page.getByRole('link', {name: 'Download PDF'}).waitFor()
  await page.goBack()
  await expect.poll(() => valuesOn(page)).toEqual(Object.values(MESSAGE))
})

test('a form with steps: Enter goes on, a condition comes and goes, and a reload loses nothing', async () => {
  const client = await product.client()
  const placed = {
    _key: 'f',
    _type: 'contactForm',
    heading: 'Ask',
    buttonLabel: 'Send',
    form: {_ref: commission._id},
  }
  await client
    .transaction()
    .createOrReplace(commission)
    .createOrReplace(pageAt('/ask', [placed]))
    .commit()
  const {page} = await visitor(PHONE)
  const title = () => page.locator('form > fieldset:visible > legend').innerText()
  await visit(page, `${product.url}/ask`)
  await page.getByLabel('Tableware').check()
  await page.getByLabel('For how many at table?').fill('500')
  await page.getByLabel('Tell us about it').fill('A long table')
  await page.getByRole('button', {name: 'Next'}).click()
  await page.getByText('Write 120 or less.').waitFor()
  await page.getByLabel('Furniture').check()
  await page.getByLabel('Oak').check()
  await page.getByLabel('Ash').check()

  await page.reload()
  await page.getByLabel('Oak').waitFor()
  expect(await page.getByLabel('For how many at table?').isVisible()).toBe(false)
  await page.getByRole('button', {name: 'Next'}).dblclick()
  expect(await title()).toMatch(/Step 2 of 3\s+Time and money/)
  expect(await page.locator('[aria-invalid=true]').count()).toBe(0)
  expect(await accessibilityFaults(page)).toEqual([])
  await page.getByLabel('Not sure yet').check()
  await page.keyboard.press('Enter')
  expect(await title()).toMatch(/Step 3 of 3/)
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('LEGEND')
  await page.getByRole('button', {name: 'Back'}).click()
  expect(await page.getByLabel('Not sure yet').isChecked()).toBe(true)
  await page.getByRole('button', {name: 'Next'}).click()

  await fillIn(page, {'Your name': 'Steps', 'Your email': 'steps@example.com'})
  await page.keyboard.press('Enter')
  await toastOn(page).getByText(commission.successTitle).waitFor()
  expect(await title()).toMatch(/Step 1 of 3/)
  expect(await client.fetch('*[_type == "lead" && name == "Steps"].answers[].text')).toEqual([
    'Furniture',
    'Ash, Oak',
    'A long table',
    'Not sure yet',
    'Steps',
    'steps@example.com',
  ])
})
