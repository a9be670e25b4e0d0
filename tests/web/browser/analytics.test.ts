import {expect, test} from 'vitest'
import {accessibilityFaults, visit, hydrated} from '../../support/browser.ts'
import {fillIn, toastOn} from '../../support/forms.ts'
import {useProduct} from '../../support/use-product.ts'

const {product, visitor} = useProduct(async () => ({GA_MEASUREMENT_ID: 'G-TEST1'}))

const eventsOn = (page) =>
  page.evaluate(() =>
    (window.dataLayer ?? []).flatMap(([command, name, detail]) =>
      command === 'event'
        ? `${name} ${detail.form_type ?? new URL(detail.page_location).pathname}`
        : [],
    ),
  )

test('nothing goes to Google before consent; after it, one view a route and one event a lead', async () => {
  const {page, context, outsideRequests} = await visitor()
  await page.route('https://www.googletagmanager.com/**', (route) =>
    route.fulfill({contentType: 'text/javascript', body: 'document.cookie = "_ga=1; path=/"'}),
  )
  const follow = async (name, path) => {
    await page
      .getByRole('contentinfo')
      .getByRole('link', {name, exact: true})
      .first()
      .press('Enter')
    await page.locator(`link[rel=canonical][href$="${path}"]`).waitFor({state: 'attached'})
  }
  await visit(page, product.url)
  const allow = page.getByRole('button', {name: 'Allow analytics'})
  await allow.waitFor()
  expect([outsideRequests, await accessibilityFaults(page)]).toEqual([[], []])

  await allow.click()
  await follow('Blog', '/blog')
  await page.getByRole('link', {name: 'SEO', exact: true}).click()
  await follow('Contact', '/contact')
  await fillIn(page, {Name: 'Sam', Email: 'sam@example.com', Subject: 'Hi', Message: 'Hello'})
  await page.getByRole('button', {name: 'Send Message'}).click()
  await toastOn(page).waitFor()
  await follow('Cookies', '/cookies')
  const sent = [
    'page_view /',
    'page_view /blog',
    'page_view /contact',
    'generate_lead contact',
    'page_view /cookies',
  ]
  await expect.poll(() => eventsOn(page)).toEqual(sent)
  expect(outsideRequests.splice(0)).toEqual(['https://www.googletagmanager.com/gtag/js?id=G-TEST1'])
  expect(await context.cookies()).toHaveLength(1)

  await page.getByRole('button', {name: 'Refuse analytics'}).click()
  await follow('About', '/about')
  expect([await eventsOn(page), await context.cookies()]).toEqual([sent, []])
  await page.reload({waitUntil: 'networkidle'})
  await hydrated(page)
  expect([outsideRequests.length, await allow.count()]).toEqual([0, 0])
})
