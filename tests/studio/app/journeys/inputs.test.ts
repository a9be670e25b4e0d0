import sharp from 'sharp'
import {beforeAll, expect, test} from 'vitest'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {sections} from '../../../../schemas/sections/registry.ts'
import {GOOGLE_DOCS, WORD} from '../inputs/word-processors.ts'
import {accessibilityFaults, visit} from '../../../support/browser.ts'
import {paste} from '../../../support/clipboard.ts'
import {illustrate} from '../../../support/screenshots.ts'
import {pageAt} from '../../../support/site.ts'
import {closeDialog, inputAt, openDocument, publish} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'

const {product, staff, visitor} = useProduct()
let client, storageState
beforeAll(async () => void (client = await product.client()))

async function edit(type, id) {
  const viewport = {width: 1280, height: 800}
  const person = await (storageState
    ? visitor({viewport, storageState})
    : staff('Ed', 'editor', {viewport}))
  storageState ??= await person.context.storageState()
  await openDocument(person.page, product.url, type, id)
  return {
    ...person,
    draft: () => client.getDocument(`drafts.${id}`),
    button: (name) => person.page.getByRole('button', {name, exact: true}),
    cell: (row, column) => person.page.getByLabel(`Row ${row}, column ${column}`),
  }
}

async function look(path) {
  const {page} = await visitor()
  await visit(page, product.url + path)
  return page
}

const picture = async (background) => ({
  name: 'picture.png',
  mimeType: 'image/png',
  buffer: await sharp({create: {width: 320, height: 120, channels: 3, background}})
    .png()
    .toBuffer(),
})

const haveLoaded = (images) =>
  images.evaluateAll((all) => all.map(({naturalWidth}) => naturalWidth > 0))

test('a section is picked by its picture, an icon by sight, and a table is edited as a grid', async () => {
  await client.create(pageAt('/plans'))
  const {page, faults, draft, button, cell} = await edit('page', 'page-plans')
  const choices = page.getByRole('menuitem')
  await button('Add item...').click()
  await expect.poll(() => haveLoaded(choices.locator('img'))).toEqual(sections.map(() => true))
  await illustrate(page, 'insert-menu')
  await page.getByRole('tab', {name: 'Text'}).click()
  await page.getByPlaceholder('Search', {exact: true}).fill('tab')
  await expect.poll(() => choices.allInnerTexts()).toEqual(['Table'])
  await choices.click()

  const lines = async () =>
    (await draft())?.sections[0].table?.rows.map(({cells}) => cells.join('|'))
  await cell(3, 2).click()
  await paste(page, {
    'text/plain': '"At once,\r\nday or night"\t$900\tYes\r\n"A ""week"""\t5" disk\t\r\n',
  })
  await cell(1, 4).click()
  await page.keyboard.type('hone')
  await page.keyboard.press('Home')
  await page.keyboard.type('By p')
  for (const key of ['Enter', 'ArrowDown', 'Enter', 'Enter']) await page.keyboard.press(key)
  await page.keyboard.press('ArrowLeft')
  await page.keyboard.type('Free')
  await expect
    .poll(lines)
    .toEqual([
      'Plan|Reply within|Price|By phone',
      'Standard|One day|$200 a month|',
      'Premium|At once,\nday or night|$900|Yes',
      '|A "week"|5" disk|',
      '||Free|',
    ])
  await illustrate(page, 'table')
  for (const [line, change] of [
    ['row 5', 'Remove this row'],
    ['row 3', 'Move up'],
    ['column 3', 'Move left'],
    ['column 4', 'Remove this column'],
  ]) {
    await button(`Change ${line}`).click()
    await choices.filter({hasText: change, visible: true}).click()
  }
  await button('Empty the table').click()
  await button('Undo').click()
  await expect
    .poll(lines)
    .toEqual([
      'Plan|Price|Reply within',
      'Premium|$900|At once,\nday or night',
      'Standard|$200 a month|One day',
      '|5" disk|A "week"',
    ])
  await closeDialog(page)

  await page.getByRole('tab', {name: 'Menus and lists'}).click()
  await button('Choose an icon').click()
  await page.keyboard.type('rock')
  await button('rocket').click()
  await expect.poll(async () => (await draft()).icon).toBe('rocket')
  await button('Remove icon').click()
  await expect.poll(async () => (await draft()).icon).toBeUndefined()

  await publish(page, client, 'page-plans')
  expect(await (await look('/plans')).locator('tbody td').allInnerTexts()).toContain(
    'At once,\nday or night',
  )
  expect(faults).toEqual([])
})

test('the search result and the social card follow the draft, and come true', async () => {
  const {page, faults} = await edit('page', 'page-services-seo')
  await page.getByRole('tab', {name: 'Search and sharing'}).click()
  const snippet = page.getByRole('figure', {name: 'Search result'})
  const card = page.getByRole('figure', {name: 'Social card'})
  await inputAt(page, 'seo.title').fill('Get found with {company}')
  await inputAt(page, 'seo.description').fill('Call {phone} today.')
  const [title, description] = ['Get found with Fernlight Digital', 'Call +1 (207) 555-0142 today.']
  for (const preview of [snippet, card]) {
    await expect.poll(() => preview.textContent()).toContain(title + description)
  }
  await expect.poll(() => haveLoaded(card.locator('img'))).toEqual([true, true])
  await card.scrollIntoViewIfNeeded()
  await illustrate(page, 'search')

  await publish(page, client, 'page-services-seo')
  const live = await look('/services/seo')
  expect(await live.title()).toBe(title)
  expect(await live.locator('meta[name=description]').getAttribute('content')).toBe(description)
  expect(faults).toEqual([])
})

test('a post is pasted from word processors, and shows all that is inserted', async () => {
  await client.create({
    _id: 'hedge',
    _type: 'post',
    title: 'Hedges',
    slug: {_type: 'slug', current: 'hedges'},
  })
  const {page, faults, draft, cell} = await edit('post', 'hedge')
  const editor = page.getByTestId('pt-editor')
  const types = async () => (await draft())?.body?.map(({_type}) => _type) ?? []
  await editor.getByRole('textbox').click()
  await paste(page, {'text/html': WORD, 'text/plain': 'From Word'})
  await expect.poll(types).toContain('table')
  await page.keyboard.press('Enter')
  await paste(page, {'text/html': GOOGLE_DOCS, 'text/plain': 'From Google Docs'})
  await expect.poll(types).toHaveLength(18)

  async function insert(kind, fill) {
    const inToolbar = editor
      .getByRole('button', {name: `Insert ${kind} (block)`})
      .filter({visible: true})
    await inToolbar.click()
    await fill(page.getByRole('dialog'))
    await closeDialog(page)
  }
  async function upload(dialog, file, path) {
    await dialog.locator('input[type=file]').setInputFiles(file)
    await expect.poll(async () => JSON.stringify(await draft())).toContain(`"_ref":"${path}-`)
  }
  await insert('Picture', async (dialog) => {
    await upload(dialog, await picture('#35a062'), 'image')
    await dialog.getByLabel('Alternative text').fill('A green hedge')
  })
  await insert('Table', async () => {
    await cell(1, 1).click()
    await paste(page, {
      'text/plain': 'Month\tJob\nMay\tTrim',
      'text/html': '<table><tr><td>Month<td>Job</table>',
    })
  })
  await insert('Code', (dialog) => dialog.locator('textarea').fill('trim(hedge)'))
  await insert('Download', async (dialog) => {
    await dialog.getByLabel('Label').fill('The plan')
    await upload(
      dialog,
      {name: 'plan.txt', mimeType: 'text/plain', buffer: Buffer.from('Dig')},
      'file',
    )
  })
  await insert('Call to action', async (dialog) => {
    await dialog.getByLabel('Label').fill('Ask us')
    await dialog.getByLabel('Or another address').fill('/contact')
  })
  for (const preview of ['Trim', 'trim(hedge)', 'Download · plan.txt', 'Ask us']) {
    await editor.getByText(preview, {exact: true}).waitFor()
  }
  await illustrate(page, 'post')

  await publish(page, client, 'hedge')
  const live = await look('/blog/hedges')
  const texts = (selector) => live.locator(`article ${selector}`).allTextContents()
  const twice = (...each) => [...each, ...each]
  expect(await texts('h2')).toEqual(twice('Planting a hedge'))
  expect(await texts('h3')).toEqual(twice('What you need'))
  expect(await texts('p > strong')).toEqual(twice('late autumn'))
  expect(await texts('a[href="https://example.com/guide"]')).toEqual(twice('the guide'))
  expect(await texts('ul ul li')).toEqual(twice('A sharp one'))
  expect(await texts('ol:not(nav *) li')).toEqual(twice('Dig', 'Plant'))
  expect(await texts('tbody th')).toEqual([...twice('Beech'), 'May'])
  expect(await texts('pre')).toEqual(['trim(hedge)'])
  expect(await texts('a[href="/contact"]')).toEqual(['Ask us'])
  await live.getByAltText('A green hedge').waitFor()
  const file = await live.getByRole('link', {name: 'The plan'}).getAttribute('href')
  expect(await (await fetch(new URL(file, product.url))).text()).toBe('Dig')
  expect(faults).toEqual([])
})

test('the site is rebranded from its settings, and stays readable in red and in blue', async () => {
  const id = SINGLETON_IDS.siteSettings
  const {page, faults, draft, button} = await edit('siteSettings', id)
  const band = page.getByRole('figure', {name: 'The site in this colour'}).locator('> div').last()
  const ground = () => band.evaluate(({style}) => style.background)
  const green = await ground()
  await inputAt(page, 'company').fill('Ember Works')
  const chooser = page.waitForEvent('filechooser')
  await button('Open image options menu').click()
  await page.getByRole('menuitem', {name: 'Upload'}).click()
  await (await chooser).setFiles(await picture('#c81e1e'))
  await expect.poll(async () => (await draft())?.logo.asset?._ref).toContain('320x120')

  for (const color of ['#e01010', '#1040f0']) {
    await page.getByLabel('Pick a colour').fill(color)
    await expect.poll(async () => (await draft())?.brandColor).toBe(color)
    expect(await ground()).not.toBe(green)
    await band.scrollIntoViewIfNeeded()
    await illustrate(page, 'brand')
    await publish(page, client, id)
    const live = await look('/')
    expect(await live.title()).toContain('Ember Works')
    expect(await live.locator('link[rel=icon]').getAttribute('href')).toContain('320x120')
    expect(
      await live.evaluate(() => getComputedStyle(document.body).getPropertyValue('--brand')),
    ).toBe(color)
    for (const colorScheme of ['light', 'dark']) {
      await live.emulateMedia({colorScheme})
      expect(await accessibilityFaults(live), `${color}, ${colorScheme}`).toEqual([])
    }
  }
  expect(faults).toEqual([])
})
