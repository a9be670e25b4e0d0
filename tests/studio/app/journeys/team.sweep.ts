import {beforeAll, expect, test} from 'vitest'
import {accountOf, PASSWORD} from '../../../support/fixture.ts'
import {button, goTo, inputAt, openDocument, publish} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'

const {product, staff, loadForm} = useProduct()
const ID = 'team-imani'
let client, ada

beforeAll(async () => {
  client = await product.client()
  ada = await staff('administrator', {stays: true})
  await loadForm(ada.page, 'teamMember', ID)
})

const draftOf = (id) => client.getDocument(`drafts.${id}`)

test('two people in one document see each other, a second tab saves too, and all is published', async () => {
  const [wren, secondTab] = [await staff('writer'), await ada.context.newPage()]
  await loadForm(wren.page, 'teamMember', ID)
  await inputAt(wren.page, 'role').clear()
  await inputAt(ada.page, 'name').clear()
  await Promise.all([
    inputAt(ada.page, 'name').pressSequentially('Ima', {delay: 30}),
    inputAt(wren.page, 'role').pressSequentially('Boss', {delay: 30}),
  ])
  await expect.poll(() => inputAt(ada.page, 'role').inputValue()).toBe('Boss')
  await expect.poll(() => inputAt(wren.page, 'name').inputValue()).toBe('Ima')
  const presence = ada.page.getByTestId(/^document-(level-presence|panel-scroller)$/)
  await presence.getByTitle('Wren').filter({visible: true}).first().waitFor()
  await wren.page.close()

  // On plain HTTP a browser has six connections, fewer than the streams of even one tab.
  await loadForm(secondTab, 'teamMember', 'team-tomas')
  await inputAt(secondTab, 'role').fill('From a second tab')
  await expect.poll(async () => (await draftOf('team-tomas'))?.role).toBe('From a second tab')
  await secondTab.close()

  await button(ada.page, 'History').click()
  const history = ada.page.getByRole('complementary')
  await history.getByRole('tab', {name: 'Review changes'}).click()
  await history.locator('ins').last().hover()
  await ada.page.locator('[data-ui=Tooltip]').getByText('Wren').waitFor()
  await publish(ada.page, client, ID)
  expect(await client.getDocument(ID)).toMatchObject({name: 'Ima', role: 'Boss'})
})

test('History undoes what was published', async () => {
  const history = ada.page.getByRole('complementary')
  await history.getByRole('tab', {name: 'History'}).click()
  await history.getByText('Published', {exact: true}).nth(1).click()
  await expect.poll(() => ada.page.locator('input#name').inputValue()).toBe('Imani Okafor')
  await button(ada.page, 'Revert to revision').click()
  await button(ada.page, 'Confirm').click()
  await publish(ada.page, client, ID)
  expect((await client.getDocument(ID)).name).toBe('Imani Okafor')
})

test('an administrator runs a query in Vision', async () => {
  await goTo(ada.page, '/vision')
  await ada.page.locator('.cm-content').first().fill('*[_type == "siteSettings"][0].phone')
  await button(ada.page, 'Fetch').click()
  await expect.poll(() => ada.page.getByText('555-0142').count()).toBe(1)
})

// A login ends in the store, which also closes its streams, or in the browser, as a cookie expires.
test.for(['the store', 'the browser'])(
  'every key that is pressed as a login ends in %s is saved after signing in again',
  async (where) => {
    const {page, context} = ada
    const id = where === 'the store' ? 'team-mei' : 'team-noor'
    await openDocument(page, 'teamMember', id)
    await inputAt(page, 'role').fill('A')
    if (where === 'the store') await context.request.post(`${product.url}/lake/v1/auth/logout`)
    else await context.clearCookies()
    await page.keyboard.type(' b')
    const banner = page.getByRole('alert').filter({hasText: 'Your login has ended'})
    await banner.waitFor()
    await page.keyboard.type(' c d', {delay: 150})
    expect(await inputAt(page, 'role').inputValue()).toBe('A b c d')
    expect((await draftOf(id))?.role).not.toBe('A b c d')

    // With new streams the form fetches its document again, and until then its buttons are grey.
    const reconnected =
      where === 'the store' && page.waitForResponse(new RegExp(`${id}.*document.pair.fetch`))
    if (where === 'the store') {
      await banner.getByLabel('Password').fill('not my password')
      await button(page, 'Sign in').click()
      await banner.getByText('That password is wrong').waitFor()
      await banner.getByLabel('Password').fill(PASSWORD)
      await button(page, 'Sign in').click()
    } else {
      // As another tab of the same browser would.
      const form = {email: accountOf('administrator').email, password: PASSWORD}
      await context.request.post(`${product.url}/lake/auth/login`, {form, maxRedirects: 0})
    }
    await banner.waitFor({state: 'detached'})
    await expect.poll(async () => (await draftOf(id))?.role).toBe('A b c d')
    await reconnected
    await publish(page, client, id)
  },
)

test('after a sign-out, a viewer signs in to a form that they cannot change, and no cloud control', async () => {
  const {page, context} = ada
  await page.locator('#user-menu').click()
  await page.getByRole('menuitem', {name: 'Sign out'}).click()
  await page.getByLabel('Email').fill(accountOf('viewer').email)
  expect(await context.cookies()).toEqual([])
  await page.getByLabel('Password').fill(PASSWORD)
  await button(page, 'Sign in').click()

  await page.getByText('does not have permission to edit').waitFor()
  await expect.poll(() => page.locator('input#role').inputValue()).toBe('A b c d')
  expect(await page.locator('input#role').isEditable()).toBe(false)
  const cloud = page
    .locator('a[href*="sanity.io"], #workspace-menu, [data-testid=button-resources-menu]')
    .or(button(page, 'Ask to edit'))
  expect(await cloud.filter({visible: true}).count()).toBe(0)

  // It ends their login a moment before it brings the new one.
  await goTo(page, '/staff')
  await page.getByLabel('Current password').fill(PASSWORD)
  for (const label of ['New password', 'New password again'])
    await page.getByLabel(label, {exact: true}).fill('a brand new password')
  await button(page, 'Change password').click()
  await page.getByText('Your password was changed').waitFor()
  await goTo(page, '/health')
  await page.getByRole('region', {name: 'Launch checklist'}).waitFor()
  expect(await page.getByText('Your login has ended').count()).toBe(0)
})
