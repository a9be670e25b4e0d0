import {expect, test} from 'vitest'
import {PHONE, visit} from '../../support/browser.ts'
import {fillIn, toastOn} from '../../support/forms.ts'
import {pageAt} from '../../support/site.ts'
import {useProduct} from '../../support/use-product.ts'

const {product, visitor} = useProduct()
const SCRIPTS = '**/*.js'

/** Opens a page whose scripts arrive only when `release` is called. */
async function openSlowly(path, options) {
  const {page, outsideRequests} = await visitor(options)
  const held = Promise.withResolvers()
  await page.route(SCRIPTS, (route) => held.promise.then(() => route.continue()))
  await page.clock.install()
  await page.goto(product.url + path)
  // However busy this machine is, the page's patience does not run out by itself.
  await page.clock.pauseAt(Date.now() + 60_000)
  async function release() {
    held.resolve()
    await page.locator('[data-awake]').first().waitFor({state: 'attached'})
    await page.clock.resume()
  }
  return {page, release, outsideRequests}
}

const countPrints = (page) =>
  page.evaluate(() => Object.assign(window, {prints: 0, print: () => window.prints++}).prints)
const printsOn = (page) => page.evaluate(() => window.prints)
const printButton = (page) => page.getByRole('button', {name: 'Print'})

test('a tap and a key before an island arrives each act once, and a long wait is named', async () => {
  const {page, release} = await openSlowly('/terms', PHONE)
  await countPrints(page)
  await printButton(page).tap()
  await printButton(page).press('Enter')
  await page.clock.runFor(4000)
  await page.getByRole('alert').getByText('Still loading').waitFor()
  expect(await printsOn(page)).toBe(0)
  await release()
  await expect.poll(() => printsOn(page)).toBe(2)
  expect(await page.getByRole('alert').count()).toBe(0)
})

test('a search typed before its island arrives is run', async () => {
  const {page, release} = await openSlowly('/blog')
  await page.getByPlaceholder('Search articles...').pressSequentially('back')
  await release()
  await page.getByText('for “back”').waitFor()
  await page.keyboard.type('ups')
  await page.getByText('1 article for “backups”').waitFor()
  expect(page.url()).toBe(`${product.url}/blog?q=backups`)
})

test('a form that is sent twice before it arrives is stored once, with its toast', async () => {
  const {page, release} = await openSlowly('/contact')
  const posts = []
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()))
  await fillIn(page, {Name: 'Early', Email: 'early@example.com', Subject: 'Hi', Message: 'Hello'})
  await page.getByRole('button', {name: 'Send Message'}).dblclick()
  await release()
  await toastOn(page).getByText('Message sent successfully!').waitFor()
  expect(posts).toEqual([`${product.url}/functions/v1/submit-form`])
})

test('a tab whose script is too slow is followed as a link', async () => {
  const {page} = await openSlowly('/portfolio')
  await page.getByRole('link', {name: 'Software', exact: true}).click()
  await Promise.all([page.waitForEvent('load'), page.clock.runFor(4000)])
  expect(await page.getByRole('link', {name: /^View Case Study/}).count()).toBe(3)
})

test('a button whose script cannot be fetched says so', async () => {
  const {page} = await visitor()
  await page.route(SCRIPTS, (route) => route.abort())
  await page.goto(`${product.url}/terms`)
  await printButton(page).click()
  expect(await page.getByRole('alert').textContent()).toMatch(/^This part of the page did not load/)
})

test('offline, a sleeping island says so, and acts when the connection is back', async () => {
  const {page, context} = await visitor()
  await page.goto(`${product.url}/blog`)
  await context.setOffline(true)
  await page.getByPlaceholder('Search articles...').fill('backups')
  await page.getByRole('alert').getByText('You are offline.').waitFor()
  await context.setOffline(false)
  await page.getByText('1 article for “backups”').waitFor()
  expect(await page.getByRole('alert').count()).toBe(0)
})

test('the calendar comes when it is on screen, and only its own island wakes', async () => {
  const client = await product.client()
  const form = (_type) => ({_type, _key: _type, heading: 'A form'})
  await client.create(pageAt('/two', [form('contactForm'), form('consultationForm')]))
  const {page} = await visitor(PHONE)
  await page.goto(`${product.url}/two`, {waitUntil: 'networkidle'})
  expect(await page.locator('[data-awake]').count()).toBe(0)
  await page.locator('[data-wake=view]').evaluate((month) => month.scrollIntoView())
  await page.getByRole('group', {name: 'Free days'}).waitFor()
  expect(await page.locator('[data-awake]').count()).toBe(1)
})

test('early words and an early tab both count', async () => {
  const {page, release} = await openSlowly('/blog')
  await page.getByPlaceholder('Search articles...').fill('content')
  await page.getByRole('link', {name: 'SEO', exact: true}).click()
  await release()
  await page.locator('main [aria-current]', {hasText: 'SEO'}).waitFor()
  await page.getByPlaceholder('Search articles...').fill('audit')
  await expect.poll(() => page.url()).toBe(`${product.url}/blog?q=audit&category=seo`)
})

test('an early key spares the text that was kept', async () => {
  const {page} = await visitor()
  await visit(page, `${product.url}/contact`)
  await fillIn(page, {Name: 'Old', Subject: 'Kept'})
  const held = Promise.withResolvers()
  await page.route(SCRIPTS, (route) => held.promise.then(() => route.continue()))
  await page.goto(`${product.url}/contact?again`)
  await fillIn(page, {Name: 'S'})
  held.resolve()
  await expect.poll(() => page.getByLabel('Subject').inputValue()).toBe('Kept')
  expect(await page.getByLabel('Name', {exact: true}).inputValue()).toBe('S')
})

test('an early double tap shows the map in place, and hands it the focus', async () => {
  const {page, release, outsideRequests} = await openSlowly('/contact')
  await page.route('https://www.openstreetmap.org/**', (route) => route.fulfill({body: 'A map'}))
  await page.getByRole('link', {name: 'Show the map'}).dblclick()
  await release()
  await page.frameLocator('iframe').getByText('A map').waitFor()
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('IFRAME')
  expect(outsideRequests.splice(0)).toEqual([expect.stringContaining('/export/embed.html')])
})

test('a tap outlives a connection that is lost while its script is on the way', async () => {
  const {page, context} = await visitor()
  const lost = Promise.withResolvers()
  await page.route(SCRIPTS, (route) => lost.promise.then(() => route.abort()))
  await page.goto(`${product.url}/portfolio`)
  await page.clock.pauseAt(Date.now() + 60_000)
  await page.getByRole('link', {name: 'Software', exact: true}).click()
  await context.setOffline(true)
  lost.resolve()
  await page.getByRole('alert').getByText('You are offline.').waitFor()
  await context.setOffline(false)
  await page.locator('main [aria-current]', {hasText: 'Software'}).waitFor()
  expect(await page.getByRole('alert').count()).toBe(0)
})

test('the 404 page stays for a visitor who acted before its island arrived', async () => {
  const {page, release} = await openSlowly('/no-such-page')
  await page.keyboard.press('Tab')
  await release()
  await page.getByText('You will stay on this page.').waitFor()
  expect(page.url()).toContain('no-such-page')
})
