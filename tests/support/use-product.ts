import {afterAll, afterEach, beforeAll, onTestFinished} from 'vitest'
import {launchBrowser, newPerson} from './browser.ts'
import {installProduct} from './product.ts'
import {showFailure} from './screenshots.ts'
import {PASSWORD, signIn} from './studio.ts'

/** One running product and one browser for the tests of a file. */
export function useProduct(environment = async () => ({})) {
  const product = installProduct()
  let browser
  beforeAll(async () => {
    const env = await environment()
    if (!env.SANITY_PROJECT_ID) product.copySeededData()
    await product.start(env)
    browser = await launchBrowser()
  })
  afterEach(({task}) => Promise.all(browser.contexts().map((each) => showFailure(each, task))))
  afterAll(() => Promise.all([browser?.close(), product.remove()]))

  async function visitor(options) {
    const person = await newPerson(browser, options)
    onTestFinished(() => person.context.close())
    return person
  }

  async function staff(name, role, options) {
    const person = await visitor(options)
    await signIn(person.page, product.url, await product.addUser(name, role, PASSWORD))
    return person
  }

  /** A person who stays for all the tests of the file. */
  const lasting = (options) => newPerson(browser, options)

  return {product, visitor, staff, lasting}
}
