import {afterAll, expect, test} from 'vitest'
import {USER_AGENT, visit} from '../../../support/browser.ts'
import {accountOf} from '../../../support/fixture.ts'
import {installProduct} from '../../../support/product.ts'
import {startGateway} from '../../../support/sanity-gateway.ts'
import {button, formPathOf, goTo, inputAt, publish} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'

const store = installProduct()
const TRUSTING = {ignoreHTTPSErrors: true}
let client, gateway

afterAll(() => Promise.all([gateway?.stop(), store.remove()]))
const {product, visitor} = useProduct(async () => {
  await store.copySeededData().start()
  client = await store.client('editor')
  gateway = await startGateway(store, (await store.client()).config().token)
  return {
    SANITY_PROJECT_ID: 'local',
    SANITY_API_HOST: gateway.url,
    SANITY_TOKEN: client.config().token,
    NODE_EXTRA_CA_CERTS: gateway.certificate,
  }
})

test('a visitor sees the pictures of the image host, which is all that they ask of it', async () => {
  const {page} = await visitor(TRUSTING)
  const asked = []
  page.on(
    'request',
    (request) => request.url().startsWith(gateway.url) && asked.push(request.url()),
  )
  await visit(page, product.url)
  const picture = page.locator(`main img[src^="${gateway.url}"]`).first()
  await expect.poll(() => picture.evaluate(({naturalWidth}) => naturalWidth)).toBeGreaterThan(0)
  expect(asked.filter((url) => !url.includes('/images/'))).toEqual([])
})

test('staff sign in with Sanity, preview a draft, publish it, and bring back what was deleted', async () => {
  const {page, context} = await visitor(TRUSTING)
  const credentials = new Set()
  context.on('request', (request) => credentials.add(request.headers().authorization))
  const liveText = async () => (await fetch(`${product.url}/portfolio/copper-kettle`)).text()
  await page.goto(`${product.url}/studio/preview?preview=/preview/portfolio/copper-kettle`)
  await page.getByRole('link', {name: 'E-mail / password'}).click()

  await inputAt(page, 'title').fill('A hosted draft')
  await page.frameLocator('iframe').getByRole('heading', {name: 'A hosted draft'}).waitFor()
  expect(await liveText()).not.toContain('A hosted draft')
  await publish(page, client, await client.fetch('*[slug.current == "copper-kettle"][0]._id'))
  await expect.poll(liveText).toContain('A hosted draft')

  await client.create({_id: 'brief', _type: 'category', title: 'Brief'})
  await client.delete('brief')
  expect(await page.getByRole('link', {name: /^(Staff|My account)$/}).count()).toBe(0)
  await page.getByRole('link', {name: 'Recently deleted'}).click()
  await page.getByRole('button', {name: 'Bring back'}).click()
  await expect.poll(() => client.getDocument('drafts.brief')).toBeDefined()

  expect(credentials).not.toContain(`Bearer ${client.config().token}`)
})

test('a contributor asks and an editor approves, and only a visitor is counted', async () => {
  async function signIn(role, path) {
    gateway.signInWith(accountOf(role).token)
    const {page} = await visitor({...TRUSTING, userAgent: USER_AGENT})
    await page.goto(`${product.url}/studio${path}`)
    await page.getByRole('link', {name: 'E-mail / password'}).click()
    return page
  }
  const cleo = await signIn('contributor', formPathOf('page', 'page-sla'))
  async function ask(title) {
    await inputAt(cleo, 'title').fill(title)
    await button(cleo, 'Ask for review').click()
    await button(cleo.getByRole('dialog'), 'Ask').click()
    await button(cleo, 'Waiting for review').waitFor()
  }
  await ask('Second thoughts')
  await client.delete('drafts.page-sla')
  await expect.poll(() => client.getDocument('drafts.review.page-sla')).toBeUndefined()
  await ask('Service levels')
  await cleo.goto(`${product.url}/about`)

  const ed = await signIn('editor', '/structure/review')
  await ed.getByRole('region', {name: 'Service levels'}).getByRole('link', {name: 'Review'}).click()
  await button(ed, 'Approve and publish').click()
  await expect.poll(async () => (await client.getDocument('page-sla')).title).toBe('Service levels')

  await goTo(ed, '/media')
  const picture = ed.getByRole('list', {name: 'Files'}).locator('img').first()
  await expect.poll(() => picture.evaluate(({naturalWidth}) => naturalWidth)).toBeGreaterThan(0)

  await goTo(ed, '/statistics')
  const {page} = await visitor({...TRUSTING, userAgent: USER_AGENT})
  await page.goto(`${product.url}/contact`)
  const pages = ed.getByRole('region', {name: 'Pages', exact: true}).getByRole('rowheader')
  await pages.first().waitFor()
  expect(await pages.allInnerTexts()).toEqual(['/contact'])
})
