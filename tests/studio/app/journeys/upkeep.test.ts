import {afterEach, beforeAll, expect, test} from 'vitest'
import {illustrate} from '../../../support/screenshots.ts'
import {inputAt, openDocument, PASSWORD, publish, signIn} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'

// One administrator works through every test, since each start of the Studio takes seconds.
const {product, lasting} = useProduct()
let client, context, page, faults

beforeAll(async () => {
  client = await product.client()
  const permissions = ['clipboard-read', 'clipboard-write']
  ;({context, page, faults} = await lasting({permissions}))
  await signIn(page, product.url, await product.addUser('Ada', 'administrator', PASSWORD))
})
afterEach(() => {
  if (faults.length > 0) throw new Error(faults.splice(0).join('\n'))
})

const button = (name, within = page) => within.getByRole('button', {name, exact: true})
const region = (name) => page.getByRole('region', {name})
const openTool = (name) => page.getByTestId('studio-navbar').getByRole('link', {name}).click()
const confirm = (name) => button(name, page.getByRole('dialog')).click()
const html = async (path) => (await fetch(product.url + path)).text()
const draftOf = (id) => client.getDocument(`drafts.${id}`)

async function openFindings(title) {
  await openTool('Site health')
  await region(title).getByRole('button').first().click()
}

async function signsIn(email, password) {
  const request = {method: 'POST', body: new URLSearchParams({email, password})}
  const response = await fetch(`${product.url}/lake/auth/login`, {...request, redirect: 'manual'})
  return response.status === 303
}

test('a finding opens its field, goes when mended, and is printed by the command', async () => {
  const path = 'sections[_key=="s0"].image.alt'
  await client.patch('page-about').unset([path]).commit()
  const printed = await product.run(['audit'])
  expect(printed.code).toBe(0)
  expect(printed.stdout).toContain('no alternative text: 1\n  About (/about): Say what the picture')
  expect((await product.run(['audit', '--strict'])).code).toBe(1)

  await openFindings('Pictures with no alternative text')
  await illustrate(page, 'site-health')
  await page.getByRole('link', {name: 'About (/about) Say what the picture'}).click()
  await inputAt(page, path).waitFor()
  await page.getByRole('dialog').getByText('Decorative', {exact: true}).click()
  await publish(page, client, 'page-about')
  await openTool('Site health')
  await region('Pictures with no alternative text').getByText('All clear').waitFor()
})

test('History says who changed what, and undoes a published change', async () => {
  const {role} = await client.getDocument('team-imani')
  await openDocument(page, product.url, 'teamMember', 'team-imani')
  await inputAt(page, 'role').fill('Boss')
  await button('History').click()
  const history = page.getByRole('complementary')
  await history.getByRole('tab', {name: 'Review changes'}).click()
  await history.locator('ins', {hasText: 'Boss'}).hover()
  await page.locator('[data-ui=Tooltip]').getByText('Ada').waitFor()
  await publish(page, client, 'team-imani')

  await history.getByRole('tab', {name: 'History'}).click()
  const published = history.getByText('Published', {exact: true})
  await expect.poll(() => published.count()).toBe(2)
  await published.last().click()
  await button('Revert to revision').click()
  await button('Confirm').click()
  await expect.poll(async () => (await draftOf('team-imani'))?.role).toBe(role)
})

test('a deleted post comes back as its last draft, though its category has gone too', async () => {
  const post = {_type: 'post', title: 'Oops', slug: {current: 'oops'}}
  const categories = [{_key: 'a', _type: 'reference', _ref: 'brief'}]
  await client.create({_id: 'brief', _type: 'category', title: 'Brief'})
  await client.create({...post, _id: 'oops', categories})
  await client.create({...post, _id: 'drafts.oops', excerpt: 'Unpublished words', categories})
  await client.transaction().delete('oops').delete('drafts.oops').delete('brief').commit()

  await openTool('Recently deleted')
  await region('Oops (/blog/oops)')
    .getByText(/Deleted .* by test-/)
    .waitFor()
  expect(await button('Bring back').count()).toBe(2)
  await button('Bring back', region('Oops (/blog/oops)')).click()
  await expect.poll(() => inputAt(page, 'excerpt').inputValue()).toBe('Unpublished words')
  expect(await client.getDocument('oops')).toBeUndefined()
})

test('one action takes sample people, quotes and badges down, and every page stays whole', async () => {
  const names = await client.fetch('*[_type in ["teamMember", "author", "testimonial"]].name')
  const [post] = await client.fetch('*[_type == "post"]')
  const whyUs = await client.getDocument('page-why-us')
  for (const each of [post, whyUs]) await client.create({...each, _id: `drafts.${each._id}`})
  expect(await html('/why-us')).toContain('Awards and recognition')

  await openFindings('Sample content still published')
  await button('Take down sample people, quotes and badges').click()
  await confirm('Take them down')
  await button('Take down sample people, quotes and badges').waitFor({state: 'detached'})
  await region('Dead links and anchors').getByText('All clear').waitFor()
  await region('Pages that nothing links to').getByText('All clear').waitFor()

  const addresses = [...(await html('/sitemap.xml')).matchAll(/<loc>(.+?)<\/loc>/g)]
  expect(addresses.length).toBeGreaterThan(40)
  for (const [, address] of addresses) {
    const response = await fetch(address)
    const text = await response.text()
    const left = [...names, 'Awards and recognition'].filter((name) => text.includes(name))
    expect([address, response.status, text.match(/<h1/g)?.length, left]).toEqual([
      address,
      200,
      1,
      [],
    ])
  }
  expect((await draftOf(post._id)).author).toBeUndefined()
  expect((await draftOf('page-why-us')).sections.filter((s) => s.sample && !s.hidden)).toEqual([])
  expect(await draftOf('team-tomas')).toBeDefined()
})

test('an administrator invites someone, changes their role, resets and removes them', async () => {
  const email = 'bo@example.com'
  async function useLink(password) {
    await button('Copy link').click()
    await button('Copied').waitFor()
    const link = await page.evaluate(() => navigator.clipboard.readText())
    await fetch(link, {method: 'POST', body: new URLSearchParams({password}), redirect: 'manual'})
    await button('Close dialog').click()
  }

  await openTool('Staff')
  await button('Invite someone').click()
  await page.getByRole('dialog').getByLabel('Name').fill('Bo')
  await confirm('Make their link')
  await page.getByText(/^Enter an email address/).waitFor()
  await page.getByRole('dialog').getByLabel('Email').fill(email)
  await confirm('Make their link')
  await useLink('the first password')
  expect(await signsIn(email, 'the first password')).toBe(true)

  await region('Bo').getByLabel('Role').selectOption('viewer')
  const users = () => client.request({url: '/accounts/users'})
  await expect.poll(users).toContainEqual(expect.objectContaining({email, role: 'viewer'}))
  await button('Reset password', region('Bo')).click()
  await confirm('Reset password')
  await useLink('the second password')
  expect(await signsIn(email, 'the first password')).toBe(false)
  expect(await signsIn(email, 'the second password')).toBe(true)

  await button('Remove', region('Bo')).click()
  await confirm('Remove')
  await region('Bo').waitFor({state: 'detached'})
  expect(await signsIn(email, 'the second password')).toBe(false)
})

test.each(['this tab', 'another tab'])(
  'words typed as a login ends are saved after signing in again in %s',
  async (where) => {
    const id = where === 'this tab' ? 'team-mei' : 'team-noor'
    await openDocument(page, product.url, 'teamMember', id)
    await inputAt(page, 'role').fill('Before')
    // A login ends in the store, which also closes its streams, or in the browser, as a cookie expires.
    if (where === 'this tab') await context.request.post(`${product.url}/lake/v1/auth/logout`)
    else await context.clearCookies()
    await page.keyboard.type(' and after')
    const banner = page.getByRole('alert').filter({hasText: 'Your login has ended'})
    await banner.waitFor()
    await page.keyboard.type(' the end')
    // With its streams closed, the form soon takes no more keys.
    const typed = await page.locator('input#role').inputValue()
    expect(typed).toMatch(where === 'this tab' ? /^Before/ : /^Before and after the end$/)
    expect((await draftOf(id))?.role).not.toBe('Before and after the end')

    if (where === 'this tab') {
      await banner.getByLabel('Password').fill('not my password')
      await button('Sign in').click()
      await banner.getByText('That password is wrong').waitFor()
      await banner.getByLabel('Password').fill(PASSWORD)
      await button('Sign in').click()
    } else {
      const tab = await context.newPage()
      await signIn(tab, product.url, {email: 'ada@example.com', password: PASSWORD})
      await tab.close()
    }
    await banner.waitFor({state: 'detached'})
    await expect.poll(async () => (await draftOf(id))?.role).toBe(typed)
    await publish(page, client, id)
  },
)

test('a viewer meets no cloud control, and changes their password', async () => {
  const vic = await product.addUser('Vic', 'viewer', PASSWORD)
  await page.getByTestId('studio-navbar').getByRole('button', {name: 'Ada'}).click()
  await page.getByRole('menuitem', {name: 'Sign out'}).click()
  await page.getByLabel('Email').fill(vic.email)
  await page.getByLabel('Password').fill(vic.password)
  await button('Sign in').click()

  await page.getByText('does not have permission to edit').waitFor()
  const cloud = page
    .locator('a[href*="sanity.io"], #workspace-menu, [data-testid=button-resources-menu]')
    .or(button('Ask to edit'))
  expect(await cloud.filter({visible: true}).count()).toBe(0)

  await openTool('My account')
  await page.getByLabel('Current password').fill('not my password')
  for (const label of ['New password', 'New password again']) {
    await page.getByLabel(label, {exact: true}).fill('a brand new password')
  }
  await button('Change password').click()
  await page.getByText('The current password is wrong.').waitFor()
  await page.getByLabel('Current password').fill(PASSWORD)
  await button('Change password').click()
  await page.getByText('Your password was changed').waitFor()
  expect(await signsIn(vic.email, 'a brand new password')).toBe(true)
  await openTool('Site health')
  await region('Launch checklist').waitFor()
  expect(await page.getByText('Your login has ended').count()).toBe(0)
})
