import {readFile} from 'node:fs/promises'
import {beforeAll, expect, test} from 'vitest'
import {accessibilityFaults, PHONE} from '../../../support/browser.ts'
import {illustrate} from '../../../support/screenshots.ts'
import {
  button,
  goTo,
  inputAt,
  openDocument,
  pictureFile,
  sectionRows,
} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'

const {product, staff} = useProduct()
let client, page

beforeAll(async () => {
  client = await product.client()
  ;({page} = await staff('editor', {stays: true}))
  await page.goto(`${product.url}/studio/media`)
})

const dialog = (tab = page) => tab.getByRole('dialog').last()
const tiles = (within) => within.getByRole('list', {name: 'Files'}).getByRole('button')
const tile = (name, within = page) => tiles(within).filter({hasText: name})
const named = (name) => client.fetch('*[originalFilename == $name][0]', {name})
const picture = async (name, ...size) => ({...(await pictureFile(...size)), name})
const heroOf = async (id) => (await client.getDocument(id))?.sections[0]

async function drop(files) {
  const given = files.map(({name, mimeType, buffer}) => ({name, mimeType, bytes: [...buffer]}))
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer()
    for (const {name, mimeType: type, bytes} of all)
      transfer.items.add(new File([new Uint8Array(bytes)], name, {type}))
    return transfer
  }, given)
  await page.getByTestId('drop-zone').last().dispatchEvent('drop', {dataTransfer})
}

test('an editor drops files, tags and describes them, and deletes only what is unused', async () => {
  await tiles(page).first().waitFor()
  await illustrate(page, 'media')
  expect(await accessibilityFaults(page, {include: '[aria-label=Media]'})).toEqual([])
  await drop([
    await picture('Quai d’été.jpg', 300, 200),
    {name: 'broken.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('Not a picture')},
    await picture('yard.jpg', 200, 200),
    {name: 'prices.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4')},
  ])
  await page.getByText('3 files uploaded, 1 not.').waitFor()
  await page.getByText(/^broken\.jpg: ./).waitFor()
  for (const name of ['Quai d’été.jpg', 'yard.jpg', 'prices.pdf'])
    await page.getByLabel(`Select ${name}`).check()
  await button(page, 'Tag 3…').click()
  await dialog().getByRole('textbox').fill('Summer')
  await button(dialog(), 'Add').dblclick()
  await page.getByLabel('Tag', {exact: true}).selectOption('summer')
  await expect.poll(() => tiles(page).count()).toBe(3)

  // Going Back from a field saves it, and the filter stays.
  await tile('Quai').click()
  await dialog().getByLabel('Default alternative text').fill('Boats at a quay')
  await page.goBack()
  await expect
    .poll(async () => (await named('Quai d’été.jpg')).defaultAlt)
    .toEqual([{_key: 'en', text: 'Boats at a quay'}])
  expect(await tiles(page).count()).toBe(3)
  await page.getByLabel('Search the files').fill('boats ete')
  await expect.poll(() => tiles(page).count()).toBe(1)
  await page.getByLabel('Search the files').clear()

  await tile('prices.pdf').click()
  const saving = page.waitForEvent('download')
  await dialog().getByRole('link', {name: 'Download'}).click()
  expect(await readFile(await (await saving).path(), 'utf8')).toBe('%PDF-1.4')
  await button(dialog(), 'Done').click()

  const {_id: _ref} = await named('Quai d’été.jpg')
  await client.create({
    _id: 'drafts.quay',
    _type: 'post',
    title: 'Quay',
    mainImage: {asset: {_ref}},
  })
  await button(page, 'Select all').click()
  await button(page, 'Delete 3…').click()
  await dialog().getByText('In use, and so kept: 1 file.').waitFor()
  await button(dialog(), 'Delete for good').click()
  await expect.poll(() => tiles(page).allInnerTexts()).toEqual([expect.stringContaining('Quai')])
  await page.getByLabel('Show').selectOption('unused')
  await page.getByText('No file matches.').waitFor()
})

test('a picture is replaced on the live site, and brought back after a reload', async () => {
  const {image} = await heroOf('page-about')
  const isShown = async () =>
    (await product.textAt('/about')).includes(image.asset._ref.split('-')[1])
  await goTo(page, `/media/${image.asset._ref}`)
  await dialog().getByRole('link', {name: 'About', exact: true}).waitFor()
  expect(await button(dialog(), 'Delete…').count()).toBe(0)
  await button(dialog(), 'Replace…').click()
  await dialog()
    .getByLabel('Files to upload')
    .setInputFiles(await picture('new team.jpg', 800, 800))
  await tile('new team.jpg', dialog()).waitFor()
  await tile('new team.jpg', dialog()).dblclick()
  await dialog().getByText('crops and focal points are cleared').waitFor()
  expect(await isShown()).toBe(true)
  await button(dialog(), 'Replace everywhere').dblclick()
  await button(page, 'Undo').waitFor()
  expect([await isShown(), (await heroOf('page-about')).image.alt]).toEqual([false, image.alt])

  await page.reload()
  await button(page, 'Undo').waitFor()
  await button(page, 'Undo').click()
  await expect.poll(isShown).toBe(true)
  expect((await heroOf('page-about')).image).toEqual(image)
})

test('a field picks from the library, and shows the text that visitors will get', async () => {
  await openDocument(page, 'page', 'page-about')
  await sectionRows(page).first().click()
  await button(page, 'Open image options menu').click()
  await page.getByRole('menuitem', {name: 'Select'}).click()
  await dialog().getByLabel('Search the files').fill('quai')
  await tile('Quai', dialog()).click()
  const {_id} = await named('Quai d’été.jpg')
  await expect.poll(async () => (await heroOf('drafts.page-about'))?.image.asset._ref).toBe(_id)
  const alt = inputAt(page, 'sections[_key=="s0"].image.alt')
  await alt.clear()
  await expect.poll(() => alt.getAttribute('placeholder')).toBe('Boats at a quay')
})

test('on a phone, a contributor uploads once the connection is back, and can change no file', async () => {
  const {page: phone, context} = await staff('contributor', PHONE)
  await phone.goto(`${product.url}/studio/media`)
  await tiles(phone).first().waitFor()
  await context.route('**/assets/images/**', (route) => route.abort())
  await phone.getByLabel('Files to upload').setInputFiles(await picture('mine.jpg', 120, 90))
  await phone.getByText('mine.jpg: The store did not answer.').waitFor()
  await context.unrouteAll()
  await button(phone, 'Try again').tap()
  await tile('mine.jpg', phone).tap()
  await dialog(phone).getByText('Not used anywhere').waitFor()
  expect(await dialog(phone).getByLabel('Tags').isEditable()).toBe(false)
  expect(await phone.getByRole('button', {name: /^(Delete|Replace|Select all)/}).count()).toBe(0)
})
