import {globSync, readFileSync} from 'node:fs'
import {expect, test} from 'vitest'
import {STORAGE} from '../../../schemas/rules/browser-storage.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {PHONE, visit} from '../../support/browser.ts'
import {useProduct} from '../../support/use-product.ts'

const {product, visitor} = useProduct(async () => ({GA_MEASUREMENT_ID: 'G-TEST1'}))

const button = (page, name) => page.getByRole('button', {name})
const focused = (page) => page.evaluate(() => document.activeElement.tagName)
const storedIn = (page) => page.evaluate(() => [localStorage, sessionStorage].flatMap(Object.keys))

/** Presses Tab, and names each control that then has the focus and cannot be seen. */
async function hiddenStops(page, presses, key = 'Tab') {
  const hidden = []
  for (let count = 0; count < presses; count++) {
    await page.keyboard.press(key)
    hidden.push(
      await page.evaluate(() => {
        const control = document.activeElement
        if (control === document.body) return []
        const [{x, y, width, height}] = control.getClientRects()
        const isSeen = control.contains(document.elementFromPoint(x + width / 2, y + height / 2))
        return isSeen ? [] : control.textContent
      }),
    )
  }
  return hidden.flat()
}

test('nothing is stored until a visitor acts, and then just what the cookie policy lists', async () => {
  const {page, context} = await visitor()
  await visit(page, `${product.url}/?utm_source=x`)
  await page.getByRole('contentinfo').getByRole('link', {name: 'Terms'}).press('Enter')
  await button(page, 'I Accept These Terms').waitFor()
  expect([await storedIn(page), await context.cookies()]).toEqual([[], []])

  for (const name of ['Refuse analytics', 'I Accept These Terms']) {
    await button(page, name).press('Enter')
    await button(page, name).waitFor({state: 'hidden'})
    expect(await focused(page)).not.toBe('BODY')
  }
  const client = await product.client()
  const settings = () => client.patch(SINGLETON_IDS.siteSettings)
  await settings().set({announcement: 'Closed on Monday.'}).commit()
  await visit(page, `${product.url}/contact`)
  await settings().unset(['announcement']).commit()
  await page.getByLabel('Dismiss the announcement').press('Enter')
  await page.getByLabel('Name', {exact: true}).fill('Sam')
  const names = Object.values(STORAGE)
  const kinds = (await storedIn(page)).map((key) => names.find((name) => key.startsWith(name)))
  expect(new Set(kinds)).toEqual(new Set(names))

  await page.goto(`${product.url}/cookies`)
  const listed = await page.locator('main tbody tr > :first-child').allTextContents()
  expect(listed.map((name) => name.replace('*', ''))).toEqual([...names, '_ga', '_ga_'])
  const storing = /(local|session)Storage|indexedDB|document\.cookie/
  const files = globSync('web/**/*.{ts,tsx}').filter((file) =>
    storing.test(readFileSync(file, 'utf8')),
  )
  expect(files.toSorted()).toEqual([
    'web/browser/google-tag.ts',
    'web/browser/page/needs.ts',
    'web/server/render/remember-dismissal.ts',
    'web/ui/forms/unsent.ts',
    'web/ui/primitives/stored.ts',
  ])
})

test('the question about analytics comes first for a keyboard, and covers no focused link', async () => {
  const {page} = await visitor({viewport: PHONE.viewport})
  const response = await visit(page, `${product.url}/sla`)
  expect(response.headers()['content-security-policy']).toMatch(
    /connect-src[^;]* https:\/\/analytics.google.com https:\/\/www.google.com/,
  )
  await button(page, 'Allow analytics').waitFor()
  await page.keyboard.press('Tab')
  expect(await page.locator('#consent :focus').count()).toBe(1)
  expect(await hiddenStops(page, 50)).toEqual([])
})

test.each([true, false])(
  'behind the menu nothing scrolls or takes the focus (JavaScript: %s)',
  async (javaScriptEnabled) => {
    const {page} = await visitor({viewport: {width: 800, height: 700}, javaScriptEnabled})
    await page.goto(product.url)
    await button(page, 'Menu').press('Enter')
    expect(await hiddenStops(page, 12)).toEqual([])
    await page.keyboard.press('End')
    expect(
      await page.evaluate(() => [getComputedStyle(document.documentElement).overflow, scrollY]),
    ).toEqual(['hidden', 0])
  },
)

test('a clause that was open is open and in view on Back', async () => {
  const {page} = await visitor()
  await page.goto(`${product.url}/terms`)
  const clause = page.locator('main details[id^=clause]').nth(10)
  await clause.locator('summary').click()
  const {y} = await clause.boundingBox()
  await page.waitForFunction(() => history.state.place?.open.filter(Boolean).length > 1)
  await page.goto(`${product.url}/about`)
  await page.goBack()
  await expect.poll(() => clause.evaluate(({open}) => open)).toBe(true)
  await expect.poll(async () => (await clause.boundingBox()).y).toBeCloseTo(y, -1)
})

test('on a phone the menu leads to the portfolio, and its nine projects to the rest', async () => {
  const {page} = await visitor(PHONE)
  await visit(page, `${product.url}/sla`)
  await button(page, 'Menu').tap()
  const menu = page.getByRole('navigation', {name: 'Main'})
  await menu.locator('summary').first().tap()
  await menu.getByRole('link', {name: 'Portfolio'}).tap()
  const cards = page.getByRole('link', {name: /^View Case Study/})
  await expect.poll(() => cards.count()).toBe(9)
  await page.getByRole('link', {name: 'Show every project'}).press('Enter')
  await expect.poll(() => cards.count()).toBe(15)
  expect(await page.locator(':focus').textContent()).toBe(await cards.nth(9).textContent())
})

test("the 404's timer stops when the visitor does anything, and Stay keeps the focus", async () => {
  const {page} = await visitor()
  await page.clock.install()
  for (const act of [
    () => page.keyboard.press('Shift'),
    () => button(page, 'Stay').press('Enter'),
  ]) {
    await visit(page, `${product.url}/no-such-page`)
    await button(page, 'Allow analytics').waitFor()
    await act()
    await page.getByText('You will stay on this page.').waitFor()
    await page.clock.fastForward(6000)
    expect(page.url()).toContain('no-such-page')
  }
  expect(await focused(page)).toBe('P')
})
