import {expect, test} from 'vitest'
import {
  button,
  editableForm,
  goTo,
  inputAt,
  openDocument,
  publish,
} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'

const {product, staff, loadForm} = useProduct()
const SETTINGS = 'pagewright-site-settings'

test('a site gains German with no reload: a page is translated, a label reworded, a category begun', async () => {
  const client = await product.client()
  const {page} = await staff('editor')
  const bar = page.getByRole('navigation', {name: 'Languages'})
  const link = (name) => page.getByRole('link', {name, exact: true})

  // With one language there is nothing to choose, on a form or among the lists.
  await loadForm(page, 'page', 'page-about')
  await link('Labels and messages').waitFor({state: 'attached'})
  expect([await bar.count(), await page.getByText(/^(By language|English)/).count()]).toEqual([
    0, 0,
  ])

  await openDocument(page, 'siteSettings', SETTINGS)
  await page.getByRole('tab', {name: 'Language'}).click()
  await button(page, 'Add a language…').click()
  await page.getByRole('dialog').getByRole('combobox').selectOption('de')
  await button(page, 'Add').click()
  await publish(page, client, SETTINGS)
  await link('German').waitFor({state: 'attached'})

  await goTo(page, '/structure/page;page-about')
  await inputAt(page, 'title').fill('Typed just now')
  await button(bar, 'Translate into German').dblclick()
  await page.waitForURL(/page-about--de/)
  await button(bar, 'English · edited').waitFor()
  expect(await client.fetch('*[language == "de"] {_id, title}', {}, {perspective: 'raw'})).toEqual([
    {_id: 'drafts.page-about--de', title: 'Typed just now'},
  ])
  expect((await client.getDocument('translations-of-page-about')).translations).toHaveLength(2)

  await button(bar, 'Show the original').click()
  await inputAt(page, 'title').fill('Über uns')
  await page.getByRole('region', {name: 'The original'}).getByText('Typed just now').waitFor()
  await publish(page, client, 'page-about--de')
  expect(await product.textAt('/de/about')).toContain('Über uns')
  await client.patch('page-about').set({summary: 'Changed since'}).commit()
  await page.getByText(/^The original is newer/).waitFor()

  await goTo(page, '/structure/labels;pagewright-wording--de')
  await editableForm(page).waitFor()
  await page.getByLabel('Search the labels and messages').fill('skip')
  await page.getByLabel('Skip to content').pressSequentially('Weiter')
  await expect
    .poll(async () => (await client.getDocument('drafts.pagewright-wording--de'))?.messages)
    .toMatchObject([{text: 'Weiter'}])
  await publish(page, client, 'pagewright-wording--de')
  expect(await product.textAt('/de/about')).toContain('>Weiter<')

  await goTo(page, '/structure/in-de;category')
  await page.getByTestId('action-intent-button').click()
  await inputAt(page, 'title').fill('Neues')
  await expect
    .poll(() => client.fetch('*[title == "Neues"].language', {}, {perspective: 'raw'}))
    .toEqual(['de'])
})
