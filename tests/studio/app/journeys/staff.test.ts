import {beforeAll, expect, test} from 'vitest'
import {inputAt, openDocument, publish} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'

const {product, staff} = useProduct()
let client
beforeAll(async () => void (client = await product.client()))

test('two editors in one document see each other, and both edits are published', async () => {
  const [ed, wren] = [await staff('Ed', 'editor'), await staff('Wren', 'writer')]
  for (const {page} of [ed, wren]) await openDocument(page, product.url, 'page', 'page-services')
  await wren.page.getByRole('tab', {name: 'Menus and lists'}).click()
  await inputAt(wren.page, 'menuLabel').click()
  await inputAt(ed.page, 'title').clear()

  await Promise.all([
    inputAt(ed.page, 'title').pressSequentially('What we do', {delay: 30}),
    inputAt(wren.page, 'menuLabel').pressSequentially('Our crafts', {delay: 30}),
  ])
  await ed.page.getByRole('tab', {name: 'Menus and lists'}).click()
  await expect.poll(() => inputAt(ed.page, 'menuLabel').inputValue()).toBe('Our crafts')
  const presence = ed.page.getByTestId(/^document-(level-presence|panel-scroller)$/)
  await presence.getByTitle('Wren').filter({visible: true}).first().waitFor()
  await wren.page.getByRole('tab', {name: 'Content'}).click()
  await expect.poll(() => inputAt(wren.page, 'title').inputValue()).toBe('What we do')

  await publish(ed.page, client, 'page-services')
  expect(await client.getDocument('page-services')).toMatchObject({
    title: 'What we do',
    menuLabel: 'Our crafts',
  })
  expect([...ed.faults, ...wren.faults]).toEqual([])
})

test('three tabs on plain HTTP all save', async () => {
  const {context, page, faults} = await staff('Tabitha', 'editor')
  const ids = ['page-home', 'page-sla', 'page-services-ai-agents']
  const tabs = [page, await context.newPage(), await context.newPage()]
  for (const [index, tab] of tabs.entries())
    await openDocument(tab, product.url, 'page', ids[index])
  for (const [index, tab] of tabs.entries()) await inputAt(tab, 'title').fill(`Tab ${index}`)
  const titles = async () =>
    (await client.getDocuments(ids.map((id) => `drafts.${id}`))).map((draft) => draft?.title)
  await expect.poll(titles).toEqual(['Tab 0', 'Tab 1', 'Tab 2'])
  expect(faults).toEqual([])
})

test('an administrator runs a query in Vision', async () => {
  const {page, faults} = await staff('Ada', 'administrator')
  await page.getByRole('link', {name: 'Vision'}).click()
  await page.locator('.cm-content').first().fill('*[_type == "siteSettings"][0].phone')
  await page.getByRole('button', {name: 'Fetch'}).click()
  await page.getByText('555-0142').waitFor()
  expect(faults).toEqual([])
})

test('a viewer can read a page, but not change it', async () => {
  const {page} = await staff('Vic', 'viewer')
  await page.goto(`${product.url}/studio/intent/edit/id=pagewright-site-settings;type=siteSettings`)
  await expect.poll(() => page.locator('input#company').inputValue()).toBe('Fernlight Digital')
  expect(await page.locator('input#company').isEditable()).toBe(false)
  expect(await page.getByRole('link', {name: 'Vision'}).count()).toBe(0)
})
