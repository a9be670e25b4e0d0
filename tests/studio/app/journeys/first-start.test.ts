import {expect, onTestFinished, test} from 'vitest'
import {visit} from '../../../support/browser.ts'
import {installProduct} from '../../../support/product.ts'
import {illustrate} from '../../../support/screenshots.ts'
import {
  addSectionAfter,
  becomeAdministrator,
  closeDialog,
  editableForm,
  inputAt,
  moveSectionUp,
  pictureFile,
  publish,
  sectionRows,
  uploadInstead,
} from '../../../support/studio.ts'
import {useBrowser} from '../../../support/use-browser.ts'

const OLD_HEADLINE = 'Build Smarter.\nSell Faster. Grow Easier.'
const NEW_HEADLINE = 'Plant Today. Grow Easier.'

const visitor = useBrowser()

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

test('from the first start: set up, edit, publish and restart', async () => {
  const product = installProduct()
  onTestFinished(() => product.remove())
  const [{page}, guest] = [await visitor(), await visitor()]
  const seen = () => whatVisitorSees(guest.page, product.url)

  const [setupLink] = /http\S+setup\S+/.exec((await product.start()).stdout)
  await becomeAdministrator(page, setupLink)
  expect((await fetch(setupLink)).ok).toBe(false)
  const before = await seen()
  expect(before.headline).toBe(OLD_HEADLINE)
  await illustrate(guest.page, 'site')
  const client = await product.client()
  const draft = () => client.getDocument('drafts.page-home')

  await page.getByRole('link', {name: 'Pages'}).click()
  await page.getByRole('link', {name: /^Home/}).click()
  await editableForm(page).waitFor()
  await sectionRows(page).first().click()
  await inputAt(page, 'sections[_key=="s0"].heading').fill('Plant Today.')
  await uploadInstead(page, await pictureFile(900, 700))
  await expect.poll(async () => (await draft())?.sections[0].image.asset?._ref).toMatch(/900x700/)
  await closeDialog(page)

  await addSectionAfter(page, 1, 'FAQ')
  await closeDialog(page)
  await expect.poll(async () => (await draft()).sections[2]._type).toBe('faq')
  await moveSectionUp(page, 2)
  await expect.poll(async () => (await draft()).sections[1]._type).toBe('faq')
  expect(await product.textAt('/')).not.toContain('Plant Today.')

  await publish(page, client, 'page-home')
  expect(await product.textAt('/')).toContain('Plant Today.')

  await page.close()

  expect(await product.stop()).toBe(0)
  expect((await product.start()).stdout).not.toMatch(/Seeded|setup/)
  const after = {headline: NEW_HEADLINE, secondSection: 'Questions we often hear', hasPhoto: true}
  expect([await seen(), guest.failedLoads]).toEqual([after, []])
})
