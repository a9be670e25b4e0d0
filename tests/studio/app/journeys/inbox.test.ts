import {readFileSync} from 'node:fs'
import {parse} from 'csv-parse/sync'
import {afterAll, expect, test} from 'vitest'
import {accessibilityFaults, PHONE, visit} from '../../../support/browser.ts'
import {fillIn, toastOn} from '../../../support/forms.ts'
import {illustrate} from '../../../support/screenshots.ts'
import {inviteIn, privateLinkIn, startSmtp} from '../../../support/smtp.ts'
import {button} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'

const smtp = await startSmtp()
const {product, visitor, staff} = useProduct(async () => ({SMTP_URL: smtp.url}))
afterAll(() => smtp.stop())

const press = (page, name) => button(page, name).click()
const invitesTo = (address) => smtp.to(address).flatMap((mail) => inviteIn(mail) ?? [])
const slotsOn = async (day) =>
  (await (await fetch(`${product.url}/functions/v1/slots`)).json()).days[day]
const takenOn = async (day) =>
  (await slotsOn(day)).filter(({state}) => state === 'taken').map(({time}) => time)

test('book, confirm in the Studio, get the invite, move, cancel, and export on a phone', async () => {
  const email = 'zoe@example.com'
  const guest = await visitor({timezoneId: 'Asia/Tokyo'})
  const {page} = guest
  await visit(page, `${product.url}/consultation`)
  await press(page, 'Next month')
  const dayButton = page.locator('[name=day]:enabled').last()
  await dayButton.check()
  const day = await dayButton.inputValue()
  await page.getByRole('radio', {name: /^10:00 AM/}).check()
  await fillIn(page, {'Full Name': 'Zoë Test', 'Email Address': email})
  await page.getByLabel('Project Type').selectOption('AI Integration')
  await press(page, 'Book Consultation')
  await toastOn(page).getByText('Consultation Request Submitted!').waitFor()
  expect(await page.getByLabel('Preferred Date').inputValue()).toBe('')
  await expect
    .poll(() => smtp.subjectsTo(email))
    .toEqual(['Your consultation request awaits confirmation'])

  const owner = await staff('editor')
  await expect.poll(() => smtp.to('hello@example.com')).toHaveLength(1)
  await owner.page.goto(/http\S+\/studio\S+/.exec(smtp.to('hello@example.com')[0].text)[0])
  await owner.page.getByRole('region', {name: 'Consultation'}).waitFor()
  await illustrate(owner.page, 'inbox')
  await press(owner.page, 'Confirm')
  await owner.page
    .getByLabel('Meeting link for this consultation')
    .fill('https://meet.example.com/zoe')
  await press(owner.page, 'Send invite')
  await expect.poll(() => invitesTo(email)).toHaveLength(1)
  const {startsAt} = (await slotsOn(day)).find(({time}) => time === '10:00 AM')
  expect(new Date(invitesTo(email)[0].start)).toEqual(new Date(startsAt))
  expect(smtp.to(email)[1].text).toContain('https://meet.example.com/zoe')
  expect(smtp.to(email)[1].text).toContain('(Japan Standard Time)')

  await visit(page, privateLinkIn(smtp.to(email)[1]))
  await page.locator('[name=day]').first().waitFor()
  expect(await accessibilityFaults(page)).toEqual([])
  await fillIn(page, {'Preferred Date': day})
  await page.getByRole('radio', {name: '10:00 AM Yours now'}).waitFor()
  await page.getByRole('radio', {name: /^2:00 PM/}).check()
  await press(page, 'Move consultation')
  await page.getByText('Done.').waitFor()
  expect(await takenOn(day)).toEqual(['2:00 PM'])
  await owner.page
    .getByRole('region', {name: 'Consultation'})
    .getByText(/at 2:00 PM E/)
    .waitFor()
  await expect.poll(() => invitesTo(email)).toHaveLength(2)

  await page.getByText('Cancel it instead').click()
  await press(page, 'Cancel consultation')
  await page.getByRole('heading', {name: 'Your consultation is cancelled'}).waitFor()
  expect(await takenOn(day)).toEqual([])
  await expect
    .poll(() => invitesTo(email).map(({method}) => method))
    .toEqual(['REQUEST', 'REQUEST', 'CANCEL'])
  expect(guest.failedLoads).toEqual([])

  // The store takes the reply, and its answer is lost.
  const loseAnswer = (route) => route.fetch().then(() => route.abort())
  await owner.page.route('**/data/mutate/**', loseAnswer, {times: 1})
  await owner.page.getByLabel(/^Reply, or a note/).fill('Another time, then')
  await button(owner.page, 'Send reply').dblclick()
  await owner.page.getByText('Reply queued').waitFor()
  expect(await (await product.client()).fetch('*[_type == "lead"][0].thread')).toHaveLength(1)

  await owner.page.setViewportSize(PHONE.viewport)
  await owner.page.getByLabel('Search enquiries').waitFor({state: 'hidden'})
  const width = await owner.page.evaluate(() => document.documentElement.scrollWidth)
  expect(width).toBe(PHONE.viewport.width)
  await owner.page.getByRole('link', {name: 'All enquiries'}).click()
  await owner.page.getByLabel('Search enquiries').fill('zoe@')
  const download = owner.page.waitForEvent('download')
  await press(owner.page, 'Export CSV')
  const rows = parse(readFileSync(await (await download).path()), {bom: true, columns: true})
  expect(rows).toMatchObject([{Name: 'Zoë Test', 'Consultation status': 'cancelled'}])
})
