import sharp from 'sharp'
import {expect, onTestFinished, test} from 'vitest'
import {launchBrowser, newPerson, visit} from '../../../support/browser.ts'
import {installProduct} from '../../../support/product.ts'
import {illustrate, showFailure} from '../../../support/screenshots.ts'
import {
  addSectionAfter,
  closeDialog,
  inputAt,
  moveSection,
  PASSWORD,
  publish,
  sectionRows,
  signIn,
} from '../../../support/studio.ts'

const OLD_HEADLINE = 'Build Smarter.\nSell Faster. Grow Easier.'
const NEW_HEADLINE = 'Plant Today. Grow Easier.'

const photo = () =>
  sharp({create: {width: 900, height: 700, channels: 3, background: '#cc5500'}})
    .jpeg()
    .toBuffer()

async function whatVisitorSees(page, url) {
  await visit(page, url)
  const picture = page.locator('main img').first()
  await picture.evaluate((image) => image.decode())
  return {
    headline: await page.locator('h1').textContent(),
    secondSection: await page.locator('main h2').first().textContent(),
    hasPhoto: await picture.evaluate((image) => image.currentSrc.includes('-900x700.jpg')),
  }
}

test('from the first start: set up, edit, publish, restart and restore', async () => {
  const product = installProduct()
  const browser = await launchBrowser()
  onTestFinished(() => Promise.all([browser.close(), product.remove()]))
  const [editor, visitor] = [await newPerson(browser), await newPerson(browser)]
  const {page} = editor
  onTestFinished(({task}) => showFailure(editor.context, task))

  const firstRun = await product.start()
  const setupLink = /http\S+setup\S+/.exec(firstRun.stdout)[0]
  await page.goto(setupLink)
  await page.getByLabel('Name').fill('Ann Admin')
  await page.getByLabel('Email').fill('ann@example.com')
  await page.getByLabel('Password').fill(PASSWORD)
  await page.getByRole('button', {name: 'Create administrator'}).click()
  await page.getByRole('link', {name: 'Pages'}).waitFor()
  expect((await fetch(setupLink)).ok).toBe(false)

  await page.locator('#user-menu').click()
  await page.getByRole('menuitem', {name: 'Sign out'}).click()
  await expect.poll(() => editor.context.cookies()).toEqual([])
  await signIn(page, product.url, {email: 'ann@example.com', password: PASSWORD})

  const before = await whatVisitorSees(visitor.page, product.url)
  expect(before.headline).toBe(OLD_HEADLINE)
  await illustrate(visitor.page, 'site')
  const client = await product.client()
  const draft = () => client.getDocument('drafts.page-home')

  await page.getByRole('link', {name: 'Pages'}).click()
  await page.getByRole('link', {name: /^Home/}).click()
  await sectionRows(page).first().click()
  await inputAt(page, 'sections[_key=="s0"].heading').fill('Plant Today.')
  await page.getByRole('button', {name: 'Open image options menu'}).click()
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('menuitem', {name: 'Upload'}).click()
  await (await chooser).setFiles({name: 'photo.jpg', mimeType: 'image/jpeg', buffer: await photo()})
  await expect.poll(async () => (await draft())?.sections[0].image.asset?._ref).toMatch(/900x700/)
  await closeDialog(page)

  await addSectionAfter(page, 1, 'FAQ')
  await closeDialog(page)
  await expect.poll(async () => (await draft()).sections[2]._type).toBe('faq')
  await moveSection(page, 2, 1)
  await expect.poll(async () => (await draft()).sections[1]._type).toBe('faq')
  expect(await whatVisitorSees(visitor.page, product.url)).toEqual(before)

  await publish(page, client, 'page-home')
  const after = {headline: NEW_HEADLINE, secondSection: 'Questions we often hear', hasPhoto: true}
  expect(await whatVisitorSees(visitor.page, product.url)).toEqual(after)

  expect(await product.stop()).toBe(0)
  expect((await product.start()).stdout).not.toMatch(/Seeded|setup/)
  expect(await whatVisitorSees(visitor.page, product.url)).toEqual(after)

  await page.reload()
  await sectionRows(page).filter({hasText: NEW_HEADLINE}).waitFor()
  await page.getByRole('button', {name: 'History', exact: true}).click()
  await page.getByTestId('timeline-item-button').filter({hasText: 'Published'}).last().click()
  await sectionRows(page).filter({hasText: 'Build Smarter'}).waitFor()
  await page.getByRole('button', {name: 'Revert to revision'}).click()
  await page.getByRole('button', {name: 'Confirm'}).click()
  await publish(page, client, 'page-home')
  expect(await whatVisitorSees(visitor.page, product.url)).toEqual(before)

  expect([...editor.faults, ...visitor.faults, ...visitor.consoleErrors]).toEqual([])
})
