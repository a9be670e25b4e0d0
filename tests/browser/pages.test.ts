import {beforeAll, describe, expect, test} from 'vitest'
import {pathOf} from '../../schemas/rules/paths.ts'
import {sections} from '../../schemas/sections/registry.ts'
import {sampleSite} from '../../seed/sample-site.ts'
import {accessibilityFaults, visit} from '../support/browser.ts'
import {hero, pageAt} from '../support/site.ts'
import {useProduct} from '../support/use-product.ts'

const JAVASCRIPT_BUDGET = 115_000
const {product, visitor} = useProduct()

const examples = ['plain', 'tinted', 'dark'].map((tone) =>
  pageAt(`/examples-${tone}`, [
    hero('Every section as it arrives'),
    ...sections.map(({type}) => ({...type.initialValue, _type: type.name, tone})),
  ]),
)
const paths = [...sampleSite, ...examples].flatMap((each) => pathOf(each) ?? [])

beforeAll(async () => {
  const client = await product.client()
  for (const page of examples) await client.create(page)
})

test("every section's example shows", async () => {
  const {page} = await visitor()
  await visit(page, `${product.url}/examples-plain`)
  expect(await page.locator('main > section').count()).toBe(sections.length + 1)
})

describe.each([
  ['light', 1280],
  ['dark', 320],
])('in the %s theme at %d px', (colorScheme, width) => {
  test.each(paths)('%s is accessible, hydrates cleanly and fits the screen', async (path) => {
    const {page, faults, consoleErrors} = await visitor({
      colorScheme,
      viewport: {width, height: 800},
    })
    expect((await visit(page, product.url + path)).status()).toBe(200)
    expect(await accessibilityFaults(page)).toEqual([])
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)
    expect([...faults, ...consoleErrors]).toEqual([])
  })
})

test.each(['/', '/services/ai-agents', '/sla'])(
  '%s loads at most 115 KB of JavaScript',
  async (path) => {
    const {page} = await visitor()
    const scripts = []
    page.on('response', (response) => /\.js$/.test(response.url()) && scripts.push(response))
    await visit(page, product.url + path)
    await page.waitForLoadState('networkidle')
    const encodings = await Promise.all(scripts.map((each) => each.headerValue('content-encoding')))
    const sizes = await Promise.all(scripts.map((each) => each.request().sizes()))
    expect(new Set(encodings)).toEqual(new Set(['br']))
    expect(sizes.reduce((sum, each) => sum + each.responseBodySize, 0)).toBeLessThanOrEqual(
      JAVASCRIPT_BUDGET,
    )
  },
)
