import {beforeAll, expect, test} from 'vitest'
import {pathOf} from '../../../schemas/rules/paths.ts'
import {sections} from '../../../schemas/sections/registry.ts'
import {sampleSite} from '../../../seed/starters/agency/sample-site.ts'
import {accessibilityFaults, visit} from '../../support/browser.ts'
import {hero, pageAt} from '../../support/site.ts'
import {useProduct} from '../../support/use-product.ts'

const JAVASCRIPT_BUDGET = 115_000
const {product, visitor} = useProduct()

const examplePaths = ['plain', 'tinted', 'dark'].map((tone) => `/examples-${tone}`)
const paths = [
  ...sampleSite.flatMap((each) => pathOf(each) ?? []),
  ...examplePaths,
  '/blog/missing',
]

beforeAll(async () => {
  const client = await product.client()
  const images = [await client.fetch('*[_type == "caseStudy"][0].image')]
  for (const path of examplePaths) {
    const tone = path.split('-')[1]
    // An example cannot bring pictures, and a gallery without any is left out.
    const examples = sections.map(({type, example}) => ({
      ...example,
      _type: type.name,
      tone,
      images,
    }))
    await client.create(pageAt(path, [hero('Every section as it arrives'), ...examples]))
  }
})

test("every section's example shows", async () => {
  const {page} = await visitor()
  await visit(page, `${product.url}/examples-plain`)
  expect(await page.locator('main > section').count()).toBe(sections.length + 1)
})

test.each(paths)(
  '%s hydrates cleanly, is accessible in both themes, fits a phone and is light',
  async (path) => {
    const {page, faults, consoleErrors} = await visitor({
      colorScheme: 'light',
      viewport: {width: 1280, height: 800},
    })
    const scripts = []
    page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request))
    await visit(page, product.url + path)
    expect(await accessibilityFaults(page)).toEqual([])

    await page.emulateMedia({colorScheme: 'dark'})
    await page.setViewportSize({width: 320, height: 640})
    expect(await accessibilityFaults(page)).toEqual([])
    expect(await overflowOn(page)).toEqual([])
    expect([
      ...faults,
      ...consoleErrors.filter((text) => !(path.endsWith('missing') && text.includes('404'))),
    ]).toEqual([])

    const sizes = await Promise.all(
      scripts.map(async (each) => (await each.sizes()).responseBodySize),
    )
    expect(await (await scripts[0].response()).headerValue('content-encoding')).toBe('br')
    const budget = examplePaths.includes(path) ? Infinity : JAVASCRIPT_BUDGET
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(budget)
  },
)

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
