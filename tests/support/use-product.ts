import {afterAll, beforeAll} from 'vitest'
import {accountOf} from './fixture.ts'
import {installProduct} from './product.ts'
import {editableForm, formPathOf} from './studio.ts'
import {useBrowser} from './use-browser.ts'

/** One running product and one browser for the tests of a file. */
export function useProduct(environment = async () => ({})) {
  const product = installProduct()
  beforeAll(async () => {
    const env = await environment()
    if (!env.SANITY_PROJECT_ID) product.copySeededData()
    await product.start(env)
  })
  afterAll(() => product.remove())
  const visitor = useBrowser()

  /** One of the fixture's staff, already signed in. */
  async function staff(role, options) {
    const person = await visitor(options)
    const [name, value] = accountOf(role).cookie.split('=')
    await person.context.addCookies([{name, value, url: product.url}])
    return person
  }

  /** Loads the Studio in a tab, straight onto a document's form. */
  async function loadForm(page, type, id) {
    await page.goto(`${product.url}/studio${formPathOf(type, id)}`)
    await editableForm(page).waitFor()
  }

  return {product, visitor, staff, loadForm}
}
