import {afterAll, beforeAll, expect, test} from 'vitest'
import {pathOf, routingOf} from '../../../schemas/model/routing.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {PRESETS} from '../../../schemas/theme/presets.ts'
import {STARTERS} from '../../../seed/starters/starters.ts'
import {checkPage} from '../../support/check-page.ts'
import {model} from '../../support/model.ts'
import {installProduct} from '../../support/product.ts'
import {illustrate} from '../../support/screenshots.ts'
import {useBrowser} from '../../support/use-browser.ts'

const product = installProduct()
const visitor = useBrowser()
beforeAll(async () => {
  await product.run(['seed', '--starter', 'atelier'])
  await product.start()
})
afterAll(() => product.remove())

const routing = routingOf(model, STARTERS.atelier)
const paths = STARTERS.atelier.flatMap((each) => pathOf(each, routing) ?? [])

test.for([...paths, '/search?q=oak', '/fr/search?q=noyer'])(
  "the atelier's %s is sound",
  async (path) => {
    const person = await visitor()
    await checkPage(person, product.url + path)
    expect(await person.page.locator('h1').textContent()).not.toMatch(
      /404|not found|introuvable|Nothing on|Rien sur/i,
    )
    if (path !== '/') return
    const {page} = await visitor()
    await page.goto(product.url)
    await illustrate(page, 'atelier')
  },
)

test.for(Object.keys(PRESETS))('and its commissions in %s', async (preset) => {
  const client = await product.client()
  const own = ['brandColor', 'accentColor', 'announcement']
  await client.patch(SINGLETON_IDS.siteSettings).set({preset}).unset(own).commit()
  const person = await visitor()
  await person.page.goto(`${product.url}/commissions`)
  expect(await person.page.content()).toContain(`--brand:${PRESETS[preset].brandColor}`)
  await illustrate(person.page, `preset-${preset}`)
  await checkPage(person, `${product.url}/commissions`)
})
