import {beforeAll, expect, test} from 'vitest'
import {paste} from '../../../support/clipboard.ts'
import {sections} from '../../../support/model.ts'
import {illustrate} from '../../../support/screenshots.ts'
import {block, pageAt} from '../../../support/site.ts'
import {
  button,
  closeDialog,
  documentAction,
  goTo,
  haveLoaded,
  inputAt,
  openDocument,
  publish,
} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'

const {product, staff} = useProduct()
let page, client

beforeAll(async () => {
  client = await product.client()
  ;({page} = await staff('editor', {stays: true}))
  await page.goto(`${product.url}/studio`)
  await page.getByRole('link', {name: 'Pages'}).waitFor()
})

const draftOf = (id) => client.getDocument(`drafts.${id}`)

test('start a page from a starter, give it an address, publish it and duplicate it', async () => {
  await page.getByRole('link', {name: 'By kind'}).click()
  await page.getByRole('link', {name: 'Services', exact: true}).click()
  await page.getByRole('link', {name: /\/services\/seo/}).waitFor()
  await page.getByTestId('action-intent-button').last().click()
  await inputAt(page, 'title').fill('Café Branding')
  await inputAt(page, 'slug').fill('Studio/My Page')
  await inputAt(page, 'title').click()
  await expect.poll(() => inputAt(page, 'slug').inputValue()).toBe('/studio/my-page')
  await page.locator('[data-testid=action-publish]:disabled').waitFor()
  await button(page, 'Generate').click()
  await expect.poll(() => inputAt(page, 'slug').inputValue()).toBe('/services/cafe-branding')

  const id = await client.fetch('*[title == "Café Branding"][0]._id', {}, {perspective: 'drafts'})
  await publish(page, client, id)
  expect(await product.textAt('/services')).toContain('Café Branding')

  await documentAction(page, 'Duplicate')
  await expect.poll(() => inputAt(page, 'slug').inputValue()).toBe('/services/cafe-branding-copy')
  await goTo(page, '/structure')
  await page.getByRole('link', {name: 'Unpublished changes'}).click()
  await page.getByRole('link', {name: /Copy of Café Branding/}).waitFor()
  const listed = page.getByTestId('document-list-pane').getByTestId('default-preview')
  await expect.poll(() => listed.count()).toBe(1)
})

test('pick a section by its picture, fill its table, share it, and see the search result come true', async () => {
  await client.create(pageAt('/plans'))
  await openDocument(page, 'page', 'page-plans')
  const draft = () => draftOf('page-plans')
  const choices = page.getByRole('menuitem')
  await button(page, 'Add item...').click()
  await expect.poll(() => haveLoaded(choices.locator('img'))).toEqual(sections.map(() => true))
  await illustrate(page, 'insert-menu')
  await page.getByRole('tab', {name: 'Text'}).click()
  await page.getByPlaceholder('Search', {exact: true}).fill('tab')
  await expect.poll(() => choices.allInnerTexts()).toEqual(['Table'])
  await choices.click()

  await page.getByLabel('Row 3, column 2').click()
  await paste(page, {'text/plain': '"At once,\r\nday or night"\t$900\r\n'})
  await page.keyboard.press('Home')
  await page.keyboard.type('or ')
  await expect
    .poll(async () => (await draft())?.sections[0].table.rows[2].cells)
    .toEqual(['Premium', 'At once,\nor day or night', '$900'])
  await illustrate(page, 'table')
  await closeDialog(page)

  await button(page, 'Share or detach a section…').click()
  await button(page, 'Share Plans side by side').click()
  await expect.poll(async () => (await draft()).sections[0]._type).toBe('shared')
  const {_ref} = (await draft()).sections[0]
  await button(page, 'Detach Plans side by side').click()
  await button(page, 'Share Plans side by side').waitFor()
  await closeDialog(page)

  await page.getByRole('tab', {name: 'Search and sharing'}).click()
  await inputAt(page, 'seo.title').fill('Plans of {company}')
  await inputAt(page, 'seo.description').fill('Call {phone} today.')
  const [title, description] = ['Plans of Fernlight Digital', 'Call +1 (207) 555-0142 today.']
  const card = page.getByRole('figure', {name: 'Social card'})
  for (const preview of [page.getByRole('figure', {name: 'Search result'}), card])
    await expect.poll(() => preview.textContent()).toContain(title + description)
  await expect.poll(() => haveLoaded(card.locator('img'))).toEqual([true])
  await card.scrollIntoViewIfNeeded()
  await illustrate(page, 'search')

  await publish(page, client, 'page-plans')
  await client.patch(_ref).set({'section[0].heading': 'Only shared'}).commit()
  const live = await product.textAt('/plans')
  for (const text of [`<title>${title}</title>`, `content="${description}"`, 'or day or night'])
    expect(live).toContain(text)
  expect(live).not.toContain('Only shared')
})

test('the sharing preview follows its language, and says which letters cannot be drawn', async () => {
  const id = 'pagewright-site-settings'
  const clauses = {
    _key: 'c',
    _type: 'legalClauses',
    items: [{_key: 'i', title: 'ก', body: [block('نص')]}],
  }
  await client
    .transaction()
    .patch(id, {set: {languages: {codes: ['en', 'ar']}}})
    .create({
      _id: `${id}--ar`,
      _type: 'pagewright.settingsTranslation',
      language: 'ar',
      description: 'وصف',
    })
    .create(pageAt('/arabic', [clauses], {title: 'شروط 会社', language: 'ar'}))
    .commit()
  await openDocument(page, 'page', 'page-arabic')
  await page.getByRole('tab', {name: 'Search and sharing'}).click()
  const leftOut = page.getByText(/leaves out the title, .* lack 会 社. Add a sharing picture/)
  await leftOut.waitFor()
  await page.getByText(/has no PDF, .* lack ก\./).waitFor()
  const card = page.getByRole('figure', {name: 'Social card'})
  const drawn = () => card.locator('> div').textContent()
  expect(await drawn()).not.toContain('شروط')
  expect(await card.getAttribute('dir')).toBe('rtl')
  await expect.poll(() => card.textContent()).toContain('وصف')
  await client.patch('page-arabic').set({title: 'شروط Web 27'}).commit()
  await leftOut.waitFor({state: 'detached'})
  expect(await drawn()).toContain('شروط Web 27')
})
