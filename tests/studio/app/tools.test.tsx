import {screen, within} from '@testing-library/react'
import {userEvent} from '@testing-library/user-event'
import {beforeAll, expect, test} from 'vitest'
import {accountOf, PASSWORD} from '../../support/fixture.ts'
import {confirm, fill, press, region, useStudioParts} from '../../support/use-studio-parts.tsx'

const {product, studioOf, openTool} = useStudioParts()
let client
beforeAll(async () => void (client = await product.client()))

const draftOf = (id) => client.getDocument(`drafts.${id}`)

async function signsIn(email, password) {
  const request = {method: 'POST', body: `${new URLSearchParams({email, password})}`}
  const response = await fetch(`${product.url}/lake/auth/login`, {...request, redirect: 'manual'})
  return response.status === 303
}

test.for([
  ['administrator', ['Inbox', 'Statistics', 'Staff', 'Vision']],
  ['editor', ['Inbox', 'Statistics', 'My account']],
  ['writer', ['My account']],
  ['contributor', ['My account']],
  ['viewer', ['My account']],
])('besides the tools that all have, the role %s gets %j', async ([role, own]) => {
  const {tools} = await studioOf(role)
  const common = ['Content', 'Preview', 'Media', 'Site health', 'Recently deleted']
  expect(
    Object.groupBy(
      tools.map(({title}) => title),
      (title) => (common.includes(title) ? 'common' : 'own'),
    ),
  ).toEqual({common, own})
})

test('who is told of a form is closed to writers and visitors, and is made only from its form', async () => {
  const delivery = {_id: 'private.form.quote', _type: 'pagewright.formDelivery', recipients: []}
  await client.create(delivery)
  const visitor = client.withConfig({token: undefined})
  const writer = visitor.withConfig({headers: {cookie: accountOf('writer').cookie}})
  const readBy = (each) => each.fetch('*[_type == $_type]', delivery, {perspective: 'raw'})
  await expect(readBy(visitor)).rejects.toMatchObject({statusCode: 401})
  expect(await readBy(writer)).toEqual([])
  for (const _id of [delivery._id, 'private.form.other'])
    await expect(writer.createOrReplace({...delivery, _id})).rejects.toMatchObject({
      statusCode: 403,
    })

  const {document} = await studioOf('editor')
  const offered = document.resolveNewDocumentOptions({type: 'global'})
  expect(offered.filter(({schemaType}) => /form/i.test(schemaType))).toMatchObject([
    {templateId: 'form'},
  ])
  expect(document.actions({schemaType: delivery._type, documentId: delivery._id})).toEqual([])
})

test('a deleted post comes back as its last draft, though its category has gone too', async () => {
  const post = {_type: 'post', title: 'Oops', slug: {current: 'oops'}}
  const categories = [{_key: 'a', _type: 'reference', _ref: 'brief'}]
  await client.create({_id: 'brief', _type: 'category', title: 'Brief'})
  await client.create({...post, _id: 'oops', categories})
  await client.create({...post, _id: 'drafts.oops', excerpt: 'Unpublished words', categories})
  await client.create({
    _id: 'draftLink.t',
    _type: 'pagewright.draftLink',
    document: 'oops',
    expiresAt: '2099-01-01T00:00:00Z',
  })
  await client.transaction().delete('oops').delete('drafts.oops').delete('brief').commit()

  await openTool('editor', 'Recently deleted')
  const row = await region('Oops (/blog/oops)')
  await within(row).findByText(/Deleted .* by Ada/)
  expect(
    screen
      .getAllByText(/^Bring back/)
      .map(({textContent}) => textContent)
      .toSorted(),
  ).toEqual(['Bring back', 'Bring back the last draft', 'Bring back what was live'])
  await press('Bring back the last draft', row)
  await expect.poll(() => screen.getByLabelText('Place').textContent).toContain('id=oops;type=post')
  expect((await draftOf('oops')).excerpt).toBe('Unpublished words')
  expect([await client.getDocument('oops'), await product.answerTo('/my/draft/t')]).toEqual([
    undefined,
    404,
  ])
})

test('one action takes the made-up claims down, spares what staff made theirs, and leaves every page whole', async () => {
  const names = await client.fetch('*[_type in ["teamMember", "author", "testimonial"]].name')
  await client.patch('team-mei').set({name: 'Real Person'}).commit()
  const [post] = await client.fetch('*[_type == "post"]')
  const whyUs = await client.getDocument('page-why-us')
  for (const each of [post, whyUs]) await client.create({...each, _id: `drafts.${each._id}`})
  expect(await product.textAt('/why-us')).toContain('Awards and recognition')

  await openTool('editor', 'Site health')
  await userEvent.click(await screen.findByText('Sample content still published'))
  await userEvent.click(screen.getByText('Take down samples…'))
  expect(screen.getByLabelText(/^Real Person.*edited$/).checked).toBe(false)
  await userEvent.click(screen.getByText(/^Take them down/))
  await expect.poll(() => screen.queryByText(/ is made up/)).toBeNull()
  const about = await product.textAt('/about')
  expect([about.includes('Real Person'), about.includes('Six members of the team')]).toEqual([
    true,
    false,
  ])
  for (const title of ['Dead links and anchors', 'Pages that nothing links to'])
    expect(screen.getByLabelText(title).textContent).toContain('All clear')

  const addresses = [...(await product.textAt('/sitemap.xml')).matchAll(/<loc>(.+?)<\/loc>/g)]
  expect(addresses.length).toBeGreaterThan(40)
  for (const [, address] of addresses) {
    const response = await fetch(address)
    const text = await response.text()
    const left = [...names, 'Awards and recognition'].filter((name) => text.includes(name))
    expect([response.status, text.match(/<h1/g)?.length, left], address).toEqual([200, 1, []])
  }
  expect((await draftOf(post._id)).author).toBeUndefined()
  expect((await draftOf('page-why-us')).sections.filter((s) => s.sample && !s.hidden)).toEqual([])
  expect(await draftOf('team-tomas')).toBeDefined()
})

test('the rest is taken down or adopted in bulk', async () => {
  await openTool('editor', 'Site health')
  await userEvent.click(await screen.findByText('Sample content still published'))
  await userEvent.click(screen.getByText('Take down samples…'))
  for (const kind of [/^Case studies \(/, /^Posts \(/])
    await userEvent.click(screen.getByText(kind))
  await userEvent.click(screen.getByText(/^Take them down/))
  await expect.poll(() => screen.queryByText(/\(\/portfolio\/saltmarsh-inn\)/)).toBeNull()
  expect(await product.answerTo('/portfolio/saltmarsh-inn')).toBe(404)

  await userEvent.click(screen.getByText('Mark as ours…'))
  for (const kind of [/^People \(/, /^Pages \(/]) await userEvent.click(screen.getByText(kind))
  await userEvent.click(screen.getByText(/^Mark as ours \(/))
  await expect
    .poll(() => screen.getByLabelText('Sample content still published').textContent)
    .toContain('All clear')
})

test('an administrator invites someone, changes their role, resets and removes them', async () => {
  const email = 'bo@example.com'
  // This gives jsdom a clipboard.
  userEvent.setup()
  async function useLink(password) {
    await press('Copy link')
    await screen.findByText('Copied')
    const link = await navigator.clipboard.readText()
    await fetch(link, {
      method: 'POST',
      body: `${new URLSearchParams({password})}`,
      redirect: 'manual',
    })
    await press('Close dialog')
  }

  await openTool('administrator', 'Staff')
  await press('Invite someone')
  await fill('Name', 'Bo')
  await confirm('Invite')
  await screen.findByText(/^Enter an email address/)
  await fill('Email', email)
  await confirm('Invite')
  await useLink('the first password')
  expect(await signsIn(email, 'the first password')).toBe(true)

  const role = within(await region('Bo')).getByLabelText('Role')
  await userEvent.selectOptions(role, 'viewer')
  await expect.poll(() => role.value).toBe('viewer')
  const users = await client.request({url: '/accounts/users'})
  expect(users).toContainEqual(expect.objectContaining({email, role: 'viewer'}))
  await press('Reset password', await region('Bo'))
  await confirm('Reset password')
  await useLink('the second password')
  expect(await signsIn(email, 'the first password')).toBe(false)
  expect(await signsIn(email, 'the second password')).toBe(true)

  await press('Remove', await region('Bo'))
  await confirm('Remove')
  await expect.poll(() => screen.queryByLabelText('Bo')).toBeNull()
  expect(await signsIn(email, 'the second password')).toBe(false)
})

test("a change of one's password needs the current one", async () => {
  await openTool('viewer', 'My account')
  await fill('Current password', 'not my password')
  for (const label of ['New password', 'New password again']) await fill(label, 'a new password')
  await press('Change password')
  await screen.findByText('The current password is wrong.')
  await fill('Current password', PASSWORD)
  await press('Change password')
  await screen.findByText('Your password was changed')
  expect(await signsIn('vic@example.com', 'a new password')).toBe(true)
})
