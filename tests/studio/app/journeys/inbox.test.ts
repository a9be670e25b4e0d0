import {readFileSync} from 'node:fs'
import {parse} from 'csv-parse/sync'
import {afterAll, expect, test} from 'vitest'
import {accessibilityFaults, PHONE, visit} from '../../../support/browser.ts'
import {fillIn, freeDays, submitTo, toastOn, visitForm} from '../../../support/forms.ts'
import {inviteIn, privateLinkIn, startSmtp} from '../../../support/smtp.ts'
import {message, request} from '../../../support/use-office.ts'
import {illustrate} from '../../../support/screenshots.ts'
import {useProduct} from '../../../support/use-product.ts'

const smtp = await startSmtp()
const environment = {SMTP_URL: smtp.url}
const {product, visitor, staff} = useProduct(async () => environment)
afterAll(() => smtp.stop())

const press = (page, name) => page.getByRole('button', {name, exact: true}).click()
const invitesTo = (address) => smtp.to(address).flatMap((mail) => inviteIn(mail) ?? [])
const slotsOn = async (day) =>
  (await (await fetch(`${product.url}/functions/v1/slots`)).json()).days[day]
const takenOn = async (day) =>
  (await slotsOn(day)).filter(({state}) => state === 'taken').map(({time}) => time)

test('book, confirm in the Studio, get the invite, move and cancel', async () => {
  const email = 'zoe@example.com'
  const guest = await visitor()
  const {page} = guest
  await visitForm(page, `${product.url}/consultation`)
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

  const owner = await staff('Olive', 'editor')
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

  await visit(page, privateLinkIn(smtp.to(email)[1]))
  await page.locator('[name=day]').first().waitFor()
  expect(await accessibilityFaults(page)).toEqual([])
  await fillIn(page, {'Preferred Date': day})
  await page.getByRole('radio', {name: /^2:00 PM/}).check()
  await press(page, 'Move consultation')
  await page.getByText('Done.').waitFor()
  expect(await takenOn(day)).toEqual(['2:00 PM'])
  await owner.page.getByRole('region', {name: 'Consultation'}).getByText('2:00 PM').waitFor()
  await expect.poll(() => invitesTo(email)).toHaveLength(2)

  await page.getByText('Cancel it instead').click()
  await press(page, 'Cancel consultation')
  await page.getByRole('heading', {name: 'Your consultation is cancelled'}).waitFor()
  expect(await takenOn(day)).toEqual([])
  await expect
    .poll(() => invitesTo(email).map(({method}) => method))
    .toEqual(['REQUEST', 'REQUEST', 'CANCEL'])
  expect([...guest.faults, ...guest.consoleErrors, ...owner.faults]).toEqual([])
})

test("an owner's day on a phone: search, note, reply, agenda, resend, spam, export and erase", async () => {
  const [preferredDate] = await freeDays(product.url)
  smtp.unknown.add('typo@example.com')
  await submitTo(
    product.url,
    message({name: 'Sam Lee', email: 'sam@example.com', subject: '=1+1', page: '/contact'}),
  )
  await submitTo(product.url, request({name: 'Tia Typo', email: 'typo@example.com', preferredDate}))
  await submitTo(product.url, message({name: 'Real Person', hp_topic: 'autofilled'}))
  const {page, faults} = await staff('Owen', 'administrator', PHONE)
  const open = (name) => page.getByRole('link', {name, exact: true}).click()
  await page.goto(`${product.url}/studio/inbox`)

  await page.getByLabel('Search enquiries').fill('sam@')
  await page.getByRole('link', {name: /Tia Typo/}).waitFor({state: 'detached'})
  await page.getByRole('link', {name: /Sam Lee/}).click()
  await page.getByLabel('Reply, or a note').fill('Wants a quote.')
  await press(page, 'Save as note')
  await page.getByText('Note by Owen').waitFor()
  await page.getByLabel('Reply, or a note').fill('We can start Monday.')
  await press(page, 'Send reply')
  await expect.poll(() => smtp.to('sam@example.com').at(-1)?.text).toContain('We can start Monday.')
  await press(page, 'Won')
  await page.getByRole('button', {name: 'Won', pressed: true}).waitFor()
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width)

  await open('All enquiries')
  const download = page.waitForEvent('download')
  await press(page, 'Export CSV')
  const rows = parse(readFileSync(await (await download).path()), {bom: true, columns: true})
  expect(rows).toMatchObject([
    {Name: 'Sam Lee', Status: 'won', Subject: "'=1+1", Notes: 'Wants a quote.'},
  ])

  await open('Sources')
  await page.getByRole('row', {name: '/contact 1 0 1'}).waitFor()

  await open('Mail')
  await page.getByRole('region').getByText('No such user').waitFor()
  smtp.unknown.clear()
  await press(page, 'Resend')
  await page.getByText('Everything has been sent.').waitFor()
  await expect.poll(() => smtp.to('typo@example.com')).toHaveLength(1)

  await open('Agenda')
  await press(page, 'Move')
  await press(page, '3:00 PM')
  await press(page, 'Move and send email')
  await page.getByRole('region', {name: 'Consultation'}).getByText('at 3:00 PM').waitFor()
  expect(await takenOn(preferredDate)).toEqual(['3:00 PM'])
  await open('Open enquiry')
  await press(page, 'Erase person')
  await press(page, 'Erase for good')
  await expect.poll(() => takenOn(preferredDate)).toEqual([])

  await page.getByRole('button', {name: /^Spam 1/}).click()
  await page.getByRole('link', {name: /Real Person/}).click()
  await press(page, 'Not spam')
  await expect.poll(() => smtp.subjectsTo('jordan@example.com')).toEqual(['We have your message'])
  expect(faults).toEqual([])
})

test('writers and viewers get no Inbox, and no lead by any route', async () => {
  await submitTo(product.url, message({name: 'Private Person'}))
  const id = await (await product.client()).fetch('*[name == "Private Person"][0]._id')
  for (const role of ['writer', 'viewer']) {
    const client = await product.client(role)
    expect(await client.fetch('[*[_id in path("private.**")], {"_ref": $id}->]', {id})).toEqual([
      [],
      null,
    ])
    expect(await client.getDocument(id)).toBeUndefined()
    await expect(
      client.patch('pagewright-site-settings').set({email: 'me@example.com'}).commit(),
    ).rejects.toMatchObject({statusCode: 403})
    const headers = {authorization: `Bearer ${client.config().token}`}
    expect(await (await fetch(client.getUrl('/data/export/blog'), {headers})).text()).not.toContain(
      'Private Person',
    )
  }
  const {page} = await staff('Wren', 'writer')
  expect(await page.getByRole('link', {name: /Inbox|Notifications/}).count()).toBe(0)
})

test('mail that was queued while the mail server was down arrives after a restart', async () => {
  const client = await product.client()
  await smtp.stop()
  expect((await submitTo(product.url, message({email: 'late@example.com'}))).status).toBe(200)
  await expect
    .poll(() =>
      client.fetch('count(*[_type == "job" && defined(retryAt) && !defined(leasedUntil)])'),
    )
    .toBe(2)
  await product.stop('SIGKILL')
  await smtp.start()
  await product.start(environment)
  await expect.poll(() => smtp.subjectsTo('late@example.com')).toEqual(['We have your message'])
})
