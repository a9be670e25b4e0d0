import {expect, test} from 'vitest'
import {accessibilityFaults} from '../../support/browser.ts'
import {fillIn, toastOn} from '../../support/forms.ts'
import {RESTING_BUDGET, scriptBytesOn} from '../../support/script-size.ts'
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

test('nothing goes to Google before consent; after it, one view a page and one event a lead', async () => {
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
    await page.waitForURL(product.url + path)
  }
  await page.goto(product.url)
  const allow = page.getByRole('button', {name: 'Allow analytics'})
  await allow.waitFor()
  expect([outsideRequests, await accessibilityFaults(page)]).toEqual([[], []])

  expect(await scriptBytesOn(page)).toBeLessThanOrEqual(RESTING_BUDGET)

  await allow.click()
  await expect.poll(() => eventsOn(page)).toEqual(['page_view /'])
  await follow('Blog', '/blog')
  await page.getByRole('link', {name: 'SEO', exact: true}).click()
  await page.locator('[aria-current]', {hasText: 'SEO'}).waitFor()
  await expect.poll(() => eventsOn(page)).toEqual(['page_view /blog'])
  await follow('Contact', '/contact')
  await fillIn(page, {Name: 'Sam', Email: 'sam@example.com', Subject: 'Hi', Message: 'Hello'})
  await page.getByRole('button', {name: 'Send Message'}).click()
  await toastOn(page).waitFor()
  await expect.poll(() => eventsOn(page)).toEqual(['page_view /contact', 'generate_lead contact'])
  await follow('Cookies', '/cookies')
  await page.waitForLoadState('networkidle')
  expect(await eventsOn(page)).toEqual(['page_view /cookies'])
  expect(outsideRequests.splice(0)).toEqual(
    Array(4).fill('https://www.googletagmanager.com/gtag/js?id=G-TEST1'),
  )
  expect(await context.cookies()).toHaveLength(1)

  await page.getByRole('button', {name: 'Refuse analytics'}).click()
  await page.getByText('You have refused analytics').waitFor()
  await follow('About', '/about')
  await page.waitForLoadState('networkidle')
  expect([await eventsOn(page), await context.cookies()]).toEqual([[], []])
  expect([outsideRequests.length, await allow.count()]).toEqual([0, 0])
})
