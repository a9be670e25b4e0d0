import {expect, test} from 'vitest'
import {PHONE} from '../../support/browser.ts'
import {checkPage} from '../../support/check-page.ts'
import {sections} from '../../support/model.ts'
import {RESTING_BUDGET, scriptBytesOn} from '../../support/script-size.ts'
import {hero, pageAt} from '../../support/site.ts'
import {useProduct} from '../../support/use-product.ts'

/** For a page with every section at once, and so with every chunk that a section can ask for. */
const EVERY_CHUNK_BUDGET = 105_000

const {product, visitor} = useProduct()

test.for(['plain', 'tinted', 'dark'])("every section's example is sound when %s", async (tone) => {
  const client = await product.client()
  // An example cannot bring pictures, and a gallery without any is left out.
  const images = [await client.fetch('*[_type == "caseStudy"][0].image')]
  const examples = sections.map(({type, example}) => ({...example, _type: type.name, tone, images}))
  await client.create(pageAt(`/${tone}`, [hero('Every section as it arrives'), ...examples]))
  const person = await visitor()
  await checkPage(person, `${product.url}/${tone}`, EVERY_CHUNK_BUDGET)
  expect(await person.page.locator('main > section').count()).toBe(sections.length + 1)
})

// `npm run test:pages` does the same for every page that exists.
test('the page for a missing post is sound', async () => {
  const person = await visitor()
  await checkPage(person, `${product.url}/blog/missing`)
  expect(await person.page.locator('h1').count()).toBe(1)
})

test('until the visitor acts, a page has next to no script, and data for its islands alone', async () => {
  const {page} = await visitor(PHONE)
  for (const path of ['/', '/about', '/services/seo', '/blog', '/blog/content-audit', '/terms']) {
    await page.goto(product.url + path)
    expect(await scriptBytesOn(page), path).toBeLessThanOrEqual(RESTING_BUDGET)
    expect(await page.locator('[data-awake], script[type="application/json"]').count()).toBe(0)
  }
})
