import {beforeAll, expect, test} from 'vitest'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {PHONE} from '../../support/browser.ts'
import {checkPage} from '../../support/check-page.ts'
import {useProduct} from '../../support/use-product.ts'

const {product, visitor, staff} = useProduct()

beforeAll(async () => {
  const client = await product.client()
  await client.patch(SINGLETON_IDS.navigation).set({showSearch: true}).commit()
})

const fieldOf = (page) => page.getByRole('banner').getByRole('searchbox')

async function searchFor(page, text) {
  await page.keyboard.type(text)
  await page.keyboard.press('Enter')
  await page.locator('main mark').first().waitFor()
  return page.url().slice(product.url.length)
}

test('a phone searches from its menu with no script', async () => {
  const {page} = await visitor({...PHONE, javaScriptEnabled: false})
  await page.goto(product.url)
  await page.getByRole('button', {name: 'Menu'}).tap()
  await fieldOf(page).tap()
  expect(await searchFor(page, 'audit')).toBe('/search?q=audit')
})

test('the keyboard opens the field in the bar with no script', async () => {
  const {page} = await visitor({javaScriptEnabled: false})
  await page.goto(product.url)
  await page.getByRole('banner').getByRole('link').last().focus()
  await page.keyboard.press('Shift+Tab')
  await page.keyboard.press('Shift+Tab')
  expect((await fieldOf(page).boundingBox()).width).toBeGreaterThan(200)
  expect(await searchFor(page, 'audit')).toBe('/search?q=audit')
})

test('the preview searches without leaving the preview', async () => {
  const {page} = await staff('editor')
  await page.goto(`${product.url}/preview/`)
  await fieldOf(page).click()
  expect(await searchFor(page, 'audit')).toBe('/preview/search?q=audit')
})

test('the results are accessible and fit a phone', async () => {
  const person = await visitor()
  await checkPage(person, `${product.url}/search?q=web&page=2`)
  expect(await person.page.locator('main li mark').count()).toBeGreaterThan(0)
})
