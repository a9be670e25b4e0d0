import {expect} from 'vitest'
import {accessibilityFaults, visit} from './browser.ts'

export const JAVASCRIPT_BUDGET = 115_000

/** Sections clip what overflows, so text that runs off the screen is looked for as well. */
const overflowOn = (page) =>
  page.evaluate(() => {
    const texts = [...document.querySelectorAll('h1, h2, h3, p, a, button, input')]
    const isOff = (element) =>
      !element.closest('[tabindex="0"], .sr-only') &&
      element.getBoundingClientRect().right > innerWidth + 1
    const wide =
      document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : []
    return [...wide, ...texts.filter(isOff).map(({textContent}) => textContent)]
  })

/** A page hydrates, loads all that it asks for, is accessible in both themes, fits a phone and is light. */
export async function checkPage({page, failedLoads}, url, budget = JAVASCRIPT_BUDGET) {
  const scripts = []
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request))
  await visit(page, url)
  expect(await accessibilityFaults(page)).toEqual([])

  await page.emulateMedia({colorScheme: 'dark'})
  await page.setViewportSize({width: 320, height: 640})
  expect(await accessibilityFaults(page)).toEqual([])
  expect(await overflowOn(page)).toEqual([])
  expect(failedLoads).toEqual(url.endsWith('/missing') ? [url] : [])

  const sizes = await Promise.all(
    scripts.map(async (each) => (await each.sizes()).responseBodySize),
  )
  expect(await (await scripts[0].response()).headerValue('content-encoding')).toBe('br')
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(budget)
}
