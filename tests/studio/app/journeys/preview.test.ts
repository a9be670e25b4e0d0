import {expect, test} from 'vitest'
import {illustrate} from '../../../support/screenshots.ts'
import {closeDialog, editableForm, inputAt, sectionRows} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'

const {product, staff} = useProduct()

test('see the draft beside the form: click to edit, try a phone, drag a section, follow colleagues', async () => {
  const client = await product.client()
  const {page} = await staff('editor', {viewport: {width: 1440, height: 1000}})
  await page.goto(`${product.url}/studio/preview?preview=/preview/industries`)
  const frame = page.frameLocator('iframe')
  const overlay = frame.locator('sanity-visual-editing [data-hovered]')
  const widthsOf = (boxes) => boxes.evaluateAll((all) => all.map(({offsetWidth}) => offsetWidth))

  /** The overlay draws a box for each editable part in view, and only then hears the pointer. */
  async function pointAt(target, where) {
    const width = Math.round((await target.boundingBox()).width)
    await expect.poll(() => widthsOf(frame.locator('sanity-visual-editing div'))).toContain(width)
    await target.hover(where)
    await expect.poll(() => widthsOf(overlay)).toContain(width)
  }

  // The form takes the focus as it opens, which would end a hover that came before.
  await editableForm(page).waitFor()
  await sectionRows(page).filter({hasText: 'Skip the part'}).waitFor()
  await pointAt(frame.locator('h1'), {position: {x: 10, y: 10}})
  const tint = await overlay.evaluate((box) => getComputedStyle(box).backgroundColor)
  expect(tint, 'a transparent colour').toMatch(/^rgba\(.*, 0\)$/)
  await frame.locator('h1').click({position: {x: 10, y: 10}})
  await inputAt(page, 'sections[_key=="s0"].heading').fill('No need to hear')
  await frame.locator('h1', {hasText: 'No need to hear'}).waitFor()
  await illustrate(page, 'preview')
  expect(await product.textAt('/industries')).not.toContain('No need to hear')
  await closeDialog(page)

  await pointAt(frame.locator('main img').first())
  await frame.locator('main img').first().click()
  await page.getByRole('dialog').getByText('Alternative text').waitFor()
  expect(page.url()).toContain('image')
  await closeDialog(page)

  await page.getByTestId('preview-viewport-toggle').click()
  await expect
    .poll(() => frame.locator('html').evaluate(({clientWidth}) => clientWidth))
    .toBeLessThan(420)
  await page.getByTestId('preview-viewport-toggle').click()
  await expect
    .poll(() => frame.locator('html').evaluate(({clientWidth}) => clientWidth))
    .toBeGreaterThan(420)

  const second = frame.locator('main > section').nth(1)
  await second.evaluate((section) => scrollTo(0, section.offsetTop - 200))
  await pointAt(second, {position: {x: 20, y: 200}})
  await page.mouse.down()
  await page.mouse.move(24, 400, {steps: 10})
  await frame.locator('html').evaluate(() => scrollTo(0, 0))
  const top = await frame.locator('main > section').first().boundingBox()
  await page.mouse.move(top.x + 200, top.y + 5, {steps: 20})
  await page.mouse.up()
  await expect
    .poll(async () => (await client.getDocument('drafts.page-industries')).sections[1]._type)
    .toBe('hero')

  await client.delete('drafts.page-industries')
  await expect.poll(() => frame.locator('main').textContent()).not.toContain('No need to hear')
  await client.patch('pagewright-site-settings').set({footerNote: 'From a colleague'}).commit()
  await expect.poll(() => frame.locator('body').textContent()).toContain('From a colleague')

  await client
    .patch('page-industries')
    .set({'slug.current': '/Half typed', 'sections[0].heading': 'Still here'})
    .commit()
  await frame.locator('h1', {hasText: 'Still here'}).waitFor()
  const phone = frame.locator('footer [href^=tel]')
  await phone.scrollIntoViewIfNeeded()
  await pointAt(phone)
  await phone.click()
  await inputAt(page, 'phone').waitFor()
  expect(await frame.locator('h1').textContent()).toContain('Still here')
})
