import {beforeAll, expect, test} from 'vitest'
import {accessibilityFaults, PHONE} from '../../../support/browser.ts'
import {haveLoaded, openDocument} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'
import {picture} from '../files.ts'
import {saveExport, saveFolder} from './exports.ts'
import {BLOCKS, CLASSIC} from './old-texts.ts'
import {item, page as wordPressPage, UPLOADS} from './wxr.ts'

const {product, visitor, staff, loadForm} = useProduct()
let client

beforeAll(async () => void (client = await product.client()))

test('the command moves a blog into a running site, which shows it at once', async () => {
  const uploads = saveFolder({
    '2011/05/plage.png': await picture('red', 60),
    '2011/05/été.png': await picture('blue'),
    'tarifs.pdf': 'tarifs',
  })
  const content = `Nos <a href="${UPLOADS}/tarifs.pdf">tarifs</a>.\n\n${BLOCKS}`
  const file = saveExport([item(1, {content}), wordPressPage(2, 'atelier', {content: CLASSIC})])
  const {code, stdout} = await product.run(['import', file, '--assets-from', uploads])
  expect([code, stdout]).toEqual([0, expect.stringContaining('Assets added: 3')])
  expect((await product.run(['validate', '--strict'])).code).toBe(0)

  const {page} = await visitor(PHONE)
  for (const [old, path] of [
    ['/?p=1', '/blog/billet-1'],
    ['/?page_id=2', '/atelier'],
  ]) {
    await page.goto(product.url + old)
    expect(page.url()).toBe(product.url + path)
    await page.locator('main figure img').first().scrollIntoViewIfNeeded()
    await expect.poll(() => haveLoaded(page.locator('main figure img').first())).toEqual([true])
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
    // The order of an old text's headings is its author's.
    expect(await accessibilityFaults(page, {rules: {'heading-order': {enabled: false}}})).toEqual(
      [],
    )
  }
})

test('the Studio knows all that it brought', async () => {
  const idOf = (title) => client.fetch('*[title == $title][0]._id', {title})
  const {page} = await staff('editor')
  await loadForm(page, 'post', await idOf('Billet 1'))
  const editor = page.getByTestId('pt-editor')
  await editor.getByText('2 pictures').waitFor()
  const faults = page.getByText(/Unknown field|Invalid value|Missing keys|not allowed/i)
  expect(await faults.count()).toBe(0)
  await editor.getByText('2 pictures').dblclick()
  await page.getByRole('dialog').getByText('Shown side by side').waitFor()
  await page.keyboard.press('Escape')

  await openDocument(page, 'page', await idOf('atelier'))
  await page.getByText('Rich text').first().waitFor()
  expect(await faults.count()).toBe(0)
})
