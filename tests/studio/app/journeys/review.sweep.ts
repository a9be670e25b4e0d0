import {afterAll, beforeAll, expect, test} from 'vitest'
import {PHONE} from '../../../support/browser.ts'
import {accountOf, PASSWORD} from '../../../support/fixture.ts'
import {illustrate} from '../../../support/screenshots.ts'
import {startSmtp} from '../../../support/smtp.ts'
import {button, goTo, inputAt, openDocument} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'

let smtp, client, cleo, ed
const {product, visitor, staff, loadForm} = useProduct(async () => {
  smtp = await startSmtp()
  return {SMTP_URL: smtp.url}
})
const ID = 'page-about'
const [ED, CLEO] = ['editor', 'contributor'].map((role) => accountOf(role).email)

beforeAll(async () => {
  client = await product.client()
  cleo = await staff('contributor', {stays: true})
  ed = await staff('editor', {stays: true})
})
afterAll(() => smtp.stop())

const dialog = (page) => page.getByRole('dialog')
const panel = (page) => page.getByRole('region', {name: 'Review', exact: true})
const draftOf = (id) => client.getDocument(`drafts.${id}`)
const linkIn = (mail) => /http\S+/.exec(mail.text)[0]

async function mailTo(address, subject) {
  const find = () => smtp.to(address).findLast((mail) => mail.subject === subject)
  await expect.poll(find).toBeDefined()
  return find()
}

async function retitle(page, id, title) {
  await inputAt(page, 'title').fill(title)
  await expect.poll(async () => (await draftOf(id))?.title).toBe(title)
}

async function ask(page, note, label = 'Ask for review') {
  await button(page, label).click()
  await dialog(page).getByRole('textbox').fill(note)
  await button(dialog(page), 'Ask').dblclick()
  await button(page, 'Waiting for review').waitFor()
}

test('a contributor asks, is sent back, asks again and is published, while the page stays live', async () => {
  const live = await product.textAt('/about')
  await loadForm(cleo.page, 'page', ID)
  await retitle(cleo.page, ID, 'About the team')
  await client
    .patch(`drafts.${ID}`)
    .set({'sections[0].heading': 'People who <b>listen</b>'})
    .unset(['sections[2]'])
    .commit()
  await cleo.page.getByTestId('field-sections').getByText('People who').waitFor()
  expect(await cleo.page.getByTestId('action-publish').count()).toBe(0)
  await cleo.page.getByTestId('action-menu-button').click()
  const offered = await cleo.page.getByRole('menuitem').allInnerTexts()
  expect(offered).toEqual(['View live', 'Duplicate', 'Discard changes'])
  await cleo.page.keyboard.press('Escape')
  await ask(cleo.page, 'A warmer title.\nIs it <too> much?')

  const request = await mailTo(ED, 'Please review: About the team')
  expect(request.recipients.toSorted()).toEqual([accountOf('administrator').email, ED])
  expect(request.html).toContain('Is it &lt;too&gt; much?')
  expect(await product.textAt('/about')).toBe(live)

  await ed.page.goto(linkIn(request))
  await panel(ed.page).getByText('Cleo asked for a review').waitFor()
  expect((await panel(ed.page).locator('ins').allInnerTexts()).join('')).toContain('<b>listen</b>')
  await panel(ed.page).getByText('Removed', {exact: true}).first().waitFor()
  await illustrate(ed.page, 'review')
  await button(panel(ed.page), 'Send back…').click()
  await dialog(ed.page).getByRole('textbox').fill('Say “our team”.')
  await button(dialog(ed.page), 'Send back').click()

  expect((await mailTo(CLEO, 'Sent back: About the team')).text).toContain('Say “our team”.')
  await cleo.page
    .getByRole('region', {name: 'Request for review'})
    .getByText('Say “our team”.')
    .waitFor()
  await retitle(cleo.page, ID, 'About our team')
  await ask(cleo.page, '')

  await goTo(ed.page, '/structure/review')
  await ed.page
    .getByRole('region', {name: 'About our team'})
    .getByRole('link', {name: 'Review'})
    .click()
  await button(panel(ed.page), 'See the preview').click()
  await ed.page
    .frameLocator('iframe')
    .getByRole('heading', {name: /People who/})
    .waitFor()
  await button(ed.page, 'Review').click()
  await button(panel(ed.page), 'Approve and publish').waitFor()

  // What the reviewer has not seen does not go live.
  await retitle(cleo.page, ID, 'About our whole team')
  await button(panel(ed.page), 'Approve and publish').click()
  await ed.page.getByText('It was changed after you opened it.').waitFor()
  expect(await product.textAt('/about')).toBe(live)

  await button(panel(ed.page), 'Show the latest').click()
  await button(panel(ed.page), 'Approve and publish').dblclick()
  await mailTo(CLEO, 'Published: About our team')
  expect((await client.getDocument(ID)).title).toBe('About our whole team')
  expect(await product.textAt('/about')).toContain('People who &lt;b&gt;listen')
  expect(smtp.subjectsTo(CLEO)).toEqual(['Sent back: About the team', 'Published: About our team'])
  expect(smtp.to(ED)).toHaveLength(2)
})

test('on a phone, a reviewer schedules what was asked for', async () => {
  await openDocument(cleo.page, 'page', 'page-sla')
  await retitle(cleo.page, 'page-sla', 'Service levels')
  await ask(cleo.page, 'For the new year.')

  const {page} = await staff('editor', PHONE)
  await page.goto(linkIn(await mailTo(ED, 'Please review: Service levels')))
  await button(page, 'Schedule…').waitFor()
  await button(page, 'Schedule…').tap()
  await page.getByLabel(/Date and time/).fill('2099-01-01T09:00')
  await button(page, 'Schedule').tap()
  await mailTo(CLEO, 'Scheduled: Service levels')
  const {version} = await client.getDocument('schedule.page-sla')
  expect(JSON.parse(version).title).toBe('Service levels')
  expect((await client.getDocument('page-sla')).title).not.toBe('Service levels')
})

test('someone is invited by mail, forgets their password, and gets back in', async () => {
  const ada = await staff('administrator')
  await ada.page.goto(`${product.url}/studio/staff`)
  await button(ada.page, 'Invite someone').click()
  await dialog(ada.page).getByLabel('Name').fill('Noor')
  await dialog(ada.page).getByLabel('Email').fill('noor@example.com')
  await dialog(ada.page).getByLabel('Role').selectOption('contributor')
  await button(dialog(ada.page), 'Invite').click()
  await ada.page.getByText('A link was mailed to Noor').waitFor()

  const {page, context} = await visitor(PHONE)
  async function choose(mail, password) {
    await page.goto(linkIn(mail))
    await page.getByLabel('Password').fill(password)
    await button(page, 'Set password').tap()
    await page.getByRole('link', {name: 'Review'}).waitFor()
  }
  await choose(
    await mailTo('noor@example.com', 'You are invited to edit Fernlight Digital'),
    PASSWORD,
  )

  await page.goto('about:blank')
  await context.clearCookies()
  await page.goto(`${product.url}/studio`)
  await page.getByRole('link', {name: 'Forgot password?'}).tap()
  await page.getByLabel('Email').fill('Noor@example.com')
  await button(page, 'Send me a link').tap()
  await page.getByRole('heading', {name: 'Check your mail'}).waitFor()
  await page.reload()
  const reminder = await mailTo('noor@example.com', 'A new password for Fernlight Digital')
  await choose(reminder, 'another long password')
  expect((await fetch(linkIn(reminder))).status).toBe(410)
  expect(smtp.to('noor@example.com')).toHaveLength(2)
})
