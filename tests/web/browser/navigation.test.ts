import {expect, test} from 'vitest'
import {PHONE, visit, hydrated} from '../../support/browser.ts'
import {hero, pageAt} from '../../support/site.ts'
import {useProduct} from '../../support/use-product.ts'

const {product, visitor} = useProduct()

async function open(path, options) {
  const {page} = await visitor(options)
  if (options?.javaScriptEnabled === false) await page.goto(product.url + path)
  else await visit(page, product.url + path)
  return page
}

const scrollOf = (page) => page.evaluate(() => Math.round(scrollY))
const menuOf = (page) => page.getByRole('navigation', {name: 'Main'})

test('a link opens at the top with no page load, and Back returns to the same place', async () => {
  const page = await open('/')
  const loads = []
  page.on('load', () => loads.push(page.url()))
  const link = page.getByRole('contentinfo').getByRole('link', {name: 'SLA'})
  await link.scrollIntoViewIfNeeded()
  const place = await scrollOf(page)

  await link.click()
  await page.getByRole('heading', {level: 1, name: 'Service Level Agreement'}).waitFor()
  expect(await scrollOf(page)).toBe(0)
  expect(await page.evaluate(() => document.activeElement.id)).toBe('main')
  await expect
    .poll(() => page.locator('head title').allTextContents())
    .toEqual([expect.stringContaining('Service Level Agreement')])
  expect(await page.locator('[name=description], [rel=canonical]').count()).toBe(2)

  await page.goBack()
  await expect.poll(() => scrollOf(page)).toBe(place)
  expect(loads).toEqual([])
})

test('Back finds its place after a reload, and a slow page is awaited from the top', async () => {
  const page = await open('/')
  const link = page.getByRole('contentinfo').getByRole('link', {name: 'About'})
  await link.scrollIntoViewIfNeeded()
  const place = await scrollOf(page)
  await page.route('**/_view/about', () => {})
  await link.click()
  await page.locator('[aria-busy=true]').waitFor()
  expect(await scrollOf(page)).toBe(0)

  await page.reload({waitUntil: 'networkidle'})
  await hydrated(page)
  await page.goBack()
  await expect.poll(() => scrollOf(page)).toBe(place)
})

test('a hovered link is fetched ahead, and opens with no further request', async () => {
  const page = await open('/')
  const link = page.getByRole('link', {name: 'Explore Services'})
  await Promise.all([page.waitForResponse('**/_view/services'), link.hover()])
  await page.route('**/_view/**', (route) => route.abort())
  await link.click()
  await expect.poll(() => page.title()).toMatch(/Services/)
})

test('a link to an old address with a query is followed to its target', async () => {
  const client = await product.client()
  await client.create({_type: 'redirect', from: '/?p=12', to: {href: '/blog/content-audit'}})
  const buttons = [{_key: 'a', label: 'Old link', href: '/?p=12'}]
  await client.create(pageAt('/links', [hero('Links', {buttons})]))
  const page = await open('/links')
  await page.getByRole('link', {name: 'Old link'}).click()
  await expect.poll(() => page.url()).toBe(`${product.url}/blog/content-audit`)
})

test('an anchor link brings its section under the header and focuses it', async () => {
  const page = await open('/services/ai-agents')
  await page.getByRole('link', {name: 'See Use Cases'}).click()
  await expect.poll(() => page.evaluate(() => document.activeElement.id)).toBe('use-cases')
  const {y} = await page.locator('#use-cases').boundingBox()
  expect(y).toBeGreaterThan(70)
  expect(y).toBeLessThan(130)
})

test('the header changes after more than 10 px of scrolling', async () => {
  const page = await open('/')
  for (const [top, scrolled] of [
    [11, 'true'],
    [10, 'false'],
  ]) {
    await page.evaluate((y) => scrollTo(0, y), top)
    await expect.poll(() => page.getByRole('banner').getAttribute('data-scrolled')).toBe(scrolled)
  }
})

test('a dropdown works by keyboard, and closes behind the visitor', async () => {
  const page = await open('/')
  const link = menuOf(page).getByRole('link', {name: /^Custom AI Agents/})
  await menuOf(page).locator('summary').first().press('Enter')
  await link.press('Enter')
  await page.waitForURL('**/services/ai-agents')
  await expect.poll(() => link.isVisible()).toBe(false)
})

test.each([true, false])(
  'the menu works by touch on a phone (JavaScript: %s)',
  async (javaScriptEnabled) => {
    const page = await open('/', {...PHONE, javaScriptEnabled})
    expect(await menuOf(page).isVisible()).toBe(false)
    await page.getByRole('button', {name: 'Menu'}).tap()
    await menuOf(page).locator('summary').first().tap()
    await menuOf(page)
      .getByRole('link', {name: /^Custom AI Agents/})
      .tap()
    await expect.poll(() => page.title()).toMatch(/AI Agents/)
    expect(await menuOf(page).isVisible()).toBe(false)
  },
)

test('the 404 page takes the visitor home', async () => {
  const page = await open('/no-such-page')
  expect(await page.locator('h1').textContent()).toBe('Oops! Page not found')
  await page.getByRole('heading', {name: /Build Smarter/}).waitFor()
  expect(page.url()).toBe(`${product.url}/`)
})

test('with motion, a reload, an anchor and Back still find their place', async () => {
  const {page} = await visitor({...PHONE, reducedMotion: 'no-preference'})
  const settled = () => page.waitForFunction(() => document.getAnimations().length === 0)
  const topOf = async (locator) => Math.round((await locator.boundingBox()).y)
  await visit(page, `${product.url}/about`)
  await settled()
  const team = page.locator('#team')
  await team.evaluate((section) => scrollTo(0, section.offsetTop + 300))

  await page.reload()
  await settled()
  expect(await topOf(team)).toBeCloseTo(-300, -1)

  await page.goto(`${product.url}/contact`)
  await visit(page, `${product.url}/about#team`)
  await settled()
  const anchored = await topOf(team)
  expect(anchored).toBeGreaterThan(0)
  expect(anchored).toBeLessThan(150)

  await visit(page, `${product.url}/`)
  const link = page.getByRole('contentinfo').getByRole('link', {name: 'SLA'})
  await link.scrollIntoViewIfNeeded()
  await settled()
  const place = await topOf(link)
  await link.click()
  await page.getByRole('heading', {level: 1, name: 'Service Level Agreement'}).waitFor()
  await page.goBack()
  await expect.poll(() => topOf(link)).toBeCloseTo(place, -1)
})
