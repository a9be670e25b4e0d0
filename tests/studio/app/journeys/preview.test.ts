import {expect, test} from 'vitest'
import {submitTo} from '../../../support/forms.ts'
import {illustrate} from '../../../support/screenshots.ts'
import {
  button,
  closeDialog,
  editableForm,
  goTo,
  inputAt,
  publish,
  sectionRows,
} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'

const {product, staff} = useProduct()

async function buildFormAndReadLead(page, frame, client) {
  const dialog = page.getByRole('dialog')
  async function add(kind, label) {
    await button(page.getByTestId('field-fields'), 'Add item...').click()
    await page.getByRole('menuitem', {name: kind}).click()
    await dialog.getByLabel('Label').fill(label)
  }
  await client.create({_id: 'drafts.quote', _type: 'form', title: 'Quote'})
  await goTo(
    page,
    `/preview/form/quote?preview=${encodeURIComponent('/preview/my/form/quote?every-field=1')}`,
  )
  await add('One choice', 'Piece')
  await dialog.getByLabel('Option 1', {exact: true}).pressSequentially('Bed\nCot')
  await closeDialog(page)
  await add('Number', 'Bars')
  await dialog.getByRole('combobox', {name: 'Ask only if'}).selectOption('Piece')
  await dialog.getByLabel('Cot').click()
  await closeDialog(page)
  await frame.getByLabel(/^Bars/).waitFor()
  await publish(page, client, 'quote')

  const [piece, bars] = (await client.getDocument('quote')).fields
  const cot = piece.options[1]._key
  expect(bars.showIf).toEqual({field: piece._key, options: [cot]})
  await submitTo(product.url, {
    form: 'quote',
    [`field-${piece._key}`]: cot,
    [`field-${bars._key}`]: '0',
  })
  await goTo(page, '/inbox')
  await page.getByRole('link', {name: /^Quote/}).click()
  await expect
    .poll(() => page.getByRole('region', {name: 'Enquiry'}).textContent())
    .toContain('PieceCotBars0')
  await button(page, 'Erase enquiry').waitFor()
  expect(await button(page, 'Send reply').count()).toBe(0)
}

test('see the draft beside the form: click to edit, try a phone, drag a section, follow colleagues, build a form', async () => {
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

  await buildFormAndReadLead(page, frame, client)
})
