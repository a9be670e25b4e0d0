import {JSDOM} from 'jsdom'
import {beforeAll, expect, test} from 'vitest'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {paragraph} from '../../../../schemas/values/stored.ts'
import {paste} from '../../../support/clipboard.ts'
import {illustrate} from '../../../support/screenshots.ts'
import {
  closeDialog,
  inputAt,
  openDocument,
  pictureFile,
  publish,
  uploadInstead,
} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'
import {WORD} from '../inputs/word-processors.ts'

const {product, staff} = useProduct()
let page, client

beforeAll(async () => {
  client = await product.client()
  ;({page} = await staff('editor', {stays: true}))
  await page.goto(`${product.url}/studio`)
  await page.getByRole('link', {name: 'Pages'}).waitFor()
})

const draftOf = (id) => client.getDocument(`drafts.${id}`)

test('a post is pasted from a word processor, and shows all that is inserted', async () => {
  const slug = {_type: 'slug', current: 'hedges'}
  const {_id: _ref} = await client.assets.upload('file', Buffer.from('Dig'), {filename: 'plan.txt'})
  // These have Sanity's own inputs, so only how they show is ours.
  const body = [
    paragraph(''),
    {_type: 'code', code: 'trim(hedge)'},
    {
      _type: 'download',
      label: 'The plan',
      file: {_type: 'file', asset: {_type: 'reference', _ref}},
    },
    {_type: 'siteLink', label: 'Ask us', href: '/contact'},
  ]
  const post = {_id: 'hedge', _type: 'post', title: 'Hedges', slug, body}
  await client.create(post, {autoGenerateArrayKeys: true})
  await openDocument(page, 'post', 'hedge')
  const draft = () => draftOf('hedge')
  const editor = page.getByTestId('pt-editor')
  for (const preview of ['trim(hedge)', 'Download · plan.txt', 'Ask us'])
    await editor.getByText(preview, {exact: true}).waitFor()
  await editor.getByRole('textbox').getByTestId('text-block').click()
  await paste(page, {'text/html': WORD, 'text/plain': 'From Word'})
  await expect.poll(async () => (await draft())?.body?.map(({_type}) => _type)).toContain('table')

  async function insert(kind, fill) {
    const inToolbar = editor
      .getByRole('button', {name: `Insert ${kind} (block)`})
      .filter({visible: true})
    await inToolbar.click()
    await fill(page.getByRole('dialog'))
    await closeDialog(page)
  }
  await insert('Picture', async (dialog) => {
    await dialog.locator('input[type=file]').setInputFiles(await pictureFile(320, 120))
    await expect.poll(async () => JSON.stringify(await draft())).toContain('-320x120-')
    await dialog.getByLabel('Alternative text').fill('A green hedge')
  })
  await insert('Table', async () => {
    await page.getByLabel('Row 1, column 1').click()
    await paste(page, {
      'text/plain': 'Month\tJob\nMay\tTrim',
      'text/html': '<table><tr><td>Month<td>Job</table>',
    })
  })
  for (const kind of ['Code', 'Download', 'Call to action'])
    expect(await editor.getByLabel(`Insert ${kind} (block)`).count(), kind).toBeGreaterThan(0)
  await editor.getByText('Trim', {exact: true}).waitFor()
  await illustrate(page, 'post')

  await publish(page, client, 'hedge')
  const {document} = new JSDOM(await product.textAt('/blog/hedges')).window
  const all = (selector) => [...document.querySelectorAll(`article ${selector}`)]
  const texts = (selector) => all(selector).map(({textContent}) => textContent)
  expect([texts('h2'), texts('h3')]).toEqual([['Planting a hedge'], ['What you need']])
  expect(texts('p > strong')).toEqual(['late autumn'])
  expect(texts('a[href="https://example.com/guide"]')).toEqual(['the guide'])
  expect([texts('ul ul li'), texts('ol:not(nav *) li')]).toEqual([
    ['A sharp one'],
    ['Dig', 'Plant'],
  ])
  expect([texts('tbody th'), texts('pre')]).toEqual([['Beech', 'May'], ['trim(hedge)']])
  expect(texts('a[href="/contact"]')).toEqual(['Ask us'])
  expect(all('img[alt="A green hedge"]')).toHaveLength(1)
  const download = all('a').find(({textContent}) => textContent.includes('The plan'))
  expect(await product.textAt(download.getAttribute('href'))).toBe('Dig')
})

test('the site is rebranded from its settings', async () => {
  const id = SINGLETON_IDS.siteSettings
  await openDocument(page, 'siteSettings', id)
  const band = page.getByRole('figure', {name: 'The site in this look'}).locator('> span').last()
  const ground = () => band.evaluate(({style}) => style.background)
  await inputAt(page, 'company').fill('Ember Works')
  await uploadInstead(page, await pictureFile(300, 100))
  await expect.poll(async () => (await draftOf(id))?.logo.asset?._ref).toContain('300x100')
  await page.getByRole('tab', {name: 'Look'}).click()
  const green = await ground()
  await page.getByLabel('Pick the brand colour').fill('#e01010')
  await expect.poll(ground).not.toBe(green)
  await page.getByRole('radio', {name: 'Editorial'}).click()
  await expect.poll(ground).toBe('rgb(43, 35, 30)')
  await band.scrollIntoViewIfNeeded()
  await illustrate(page, 'brand')

  await publish(page, client, id)
  const {document} = new JSDOM(await product.textAt('/')).window
  expect(document.title).toContain('Ember Works')
  expect(document.querySelector('link[rel=icon]').href).toContain('300x100')
  expect(document.querySelector('style').textContent).toMatch(/Fraunces.*--brand:#e01010/)
})
