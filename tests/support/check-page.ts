import {expect} from 'vitest'
import {accessibilityFaults, wakeIslands} from './browser.ts'
import {LIVE_BUDGET, scriptBytesOn} from './script-size.ts'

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

/** A page's islands hydrate, and it, loads all that it asks for, is accessible in both themes, fits a phone and is light. */
export async function checkPage({page, failedLoads}, url, budget = LIVE_BUDGET) {
  await page.goto(url)
  await wakeIslands(page)
  expect(await accessibilityFaults(page)).toEqual([])

  await page.emulateMedia({colorScheme: 'dark'})
  await page.setViewportSize({width: 320, height: 640})
  expect(await accessibilityFaults(page)).toEqual([])
  expect(await overflowOn(page)).toEqual([])
  expect(failedLoads).toEqual(url.endsWith('/missing') ? [url] : [])

  expect(await scriptBytesOn(page)).toBeLessThanOrEqual(budget)
}
