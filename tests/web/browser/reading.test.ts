import {readFileSync} from 'node:fs'
import {expect, test} from 'vitest'
import {accessibilityFaults, visit} from '../../support/browser.ts'
import {toastOn} from '../../support/forms.ts'
import {useProduct} from '../../support/use-product.ts'

const {product, visitor} = useProduct()

async function open(path, options) {
  const {page} = await visitor(options)
  await page.goto(product.url + path)
  return page
}

const cardsOn = (page, label) => page.getByRole('link', {name: new RegExp(`^${label} ?:`)})

test('the blog searches as one types, keeps the filter in the address, and Back undoes it', async () => {
  const page = await open('/blog')
  const search = page.getByPlaceholder('Search articles...')
  await search.pressSequentially('BACKUPS')
  await expect.poll(() => cardsOn(page, 'Read more').count()).toBe(1)
  expect([page.url(), await page.evaluate(() => document.activeElement.name)]).toEqual([
    `${product.url}/blog?q=BACKUPS`,
    'q',
  ])

  await page.getByRole('link', {name: 'SEO', exact: true}).click()
  await page.getByText('No posts found').waitFor()
  await page.goBack()
  await expect.poll(() => cardsOn(page, 'Read more').count()).toBe(1)
})

test('search, tabs and demos work without JavaScript', async () => {
  const page = await open('/blog', {javaScriptEnabled: false})
  await page.getByPlaceholder('Search articles...').fill('backups')
  await page.getByRole('button', {name: 'Search'}).click()
  await page.getByText('1 article for “backups”').waitFor()

  await page.goto(`${product.url}/portfolio`)
  await page.getByRole('link', {name: 'Software', exact: true}).click()
  await expect.poll(() => cardsOn(page, 'View Case Study').count()).toBe(3)

  await page.goto(product.url)
  await page
    .getByRole('button', {name: /See Demo/})
    .first()
    .click()
  await page.getByRole('dialog').getByRole('button', {name: 'Close'}).click()
  expect(await page.getByRole('dialog').count()).toBe(0)
})

test('a portfolio tab changes the cards and leaves the page where it is', async () => {
  const page = await open('/portfolio')
  expect(await cardsOn(page, 'View Case Study').count()).toBe(9)
  const tab = page.getByRole('link', {name: 'SEO', exact: true})
  await tab.scrollIntoViewIfNeeded()
  const top = await page.evaluate(() => scrollY)
  await tab.click()
  await expect.poll(() => cardsOn(page, 'View Case Study').count()).toBe(3)
  expect([await page.evaluate(() => scrollY), await tab.getAttribute('aria-current')]).toEqual([
    top,
    'true',
  ])
})

test('a slow search shows six skeletons; a failing one is tried four times, then says so', async () => {
  const {page} = await visitor()
  await visit(page, `${product.url}/blog`)
  let requests = 0
  await page.route('**/_view/blog?*', (route) =>
    route.fulfill({status: 503, body: `${++requests}`}),
  )
  await page.getByPlaceholder('Search articles...').fill('backups')
  await expect.poll(() => page.locator('[aria-busy=true] > li').count()).toBe(6)
  await toastOn(page).getByText('Failed to load blog posts. Please try again later.').waitFor()
  expect([requests, await page.getByText('No posts found').count()]).toEqual([4, 0])
  expect(await cardsOn(page, 'Read more').count()).toBe(0)

  await page.unrouteAll()
  await page.getByRole('button', {name: 'Try again'}).click()
  await expect.poll(() => cardsOn(page, 'Read more').count()).toBe(1)
})

test.each([
  ['/blog', 'Read more', 3],
  ['/portfolio', 'View Case Study', 3],
])('offline, a tab of %s says so, and then recovers', async (path, label, count) => {
  const {page, context} = await visitor()
  await visit(page, product.url + path)
  await context.setOffline(true)
  await page.getByRole('main').getByRole('link', {name: 'SEO', exact: true}).click()
  await page.getByRole('alert').getByText('You are offline').waitFor()
  await context.setOffline(false)
  await expect.poll(() => cardsOn(page, label).count()).toBe(count)
})

test('Back to a filter wakes the list of a page that was loaded anew', async () => {
  const page = await open('/portfolio')
  for (const name of ['Software', 'All Projects']) {
    await page.getByRole('main').getByRole('link', {name, exact: true}).click()
    await page.locator('main [aria-current]', {hasText: name}).waitFor()
  }
  await page.mouse.move(0, 0)
  await page.reload()
  await page.goBack()
  await expect.poll(() => cardsOn(page, 'View Case Study').count()).toBe(3)
})

test('a demo opens as a labelled sample, and Escape returns to its button', async () => {
  const page = await open('/')
  const button = page.getByRole('button', {name: /See Demo.*WhatsApp/})
  await button.click()
  await page.getByRole('dialog').getByText('A sample conversation').waitFor()
  expect([await page.locator(':modal').count(), await accessibilityFaults(page)]).toEqual([1, []])
  await page.keyboard.press('Escape')
  await expect
    .poll(() => button.evaluate((element) => element === document.activeElement))
    .toBe(true)
})

test("a post's link can be copied", async () => {
  const page = await open('/blog/content-audit', {
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  await page.getByRole('button', {name: 'Copy link'}).click()
  await toastOn(page).getByText('Link copied').waitFor()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${product.url}/blog/content-audit`,
  )
})

test('terms: contents open a clause, print shows all, the PDF downloads, acceptance follows the version', async () => {
  const page = await open('/terms')
  const openClauses = () => page.locator('main details[open]').count()
  await page.getByRole('navigation', {name: 'Table of contents'}).getByRole('link').nth(4).click()
  await expect.poll(openClauses).toBe(2)

  await page.evaluate(() => (window.print = () => (document.title = 'Printed')))
  await page.getByRole('button', {name: 'Print'}).click()
  await expect.poll(() => page.title()).toBe('Printed')
  await page.emulateMedia({media: 'print'})
  expect(
    await page
      .locator('main details p')
      .last()
      .evaluate((element) => element.checkVisibility()),
  ).toBe(true)
  await page.emulateMedia({media: 'screen'})

  const download = page.waitForEvent('download')
  await page.getByRole('link', {name: 'Download PDF'}).click()
  expect(readFileSync(await (await download).path(), 'latin1').slice(0, 5)).toBe('%PDF-')

  const accept = page.getByRole('button', {name: 'I Accept These Terms'})
  await accept.click()
  await page.getByText('You accepted').waitFor()
  await page.reload()
  await page.getByText(/^You accepted version 1\.0 on \w+ \d+, \d{4}\.$/).waitFor()
  expect(await accept.count()).toBe(0)

  await (
    await product.client()
  )
    .patch('page-terms')
    .set({'sections[1].versions[0].version': '2.0'})
    .commit()
  await page.reload()
  await page.getByText('The text has changed since.').waitFor()
  expect(await accept.count()).toBe(1)
})

test('the map is fetched only when asked for', async () => {
  const {page, outsideRequests} = await visitor()
  await page.route('https://www.openstreetmap.org/**', (route) => route.fulfill({body: 'A map'}))
  await visit(page, `${product.url}/contact`)
  await page.waitForLoadState('networkidle')
  expect(outsideRequests).toEqual([])
  await page.getByRole('link', {name: 'Show the map'}).click()
  await page.frameLocator('iframe').getByText('A map').waitFor()
  expect(outsideRequests.splice(0)).toEqual([expect.stringContaining('marker=43.6591,-70.2568')])
})
