import {beforeAll, expect, test, vi} from 'vitest'
import {illustrate} from '../../../support/screenshots.ts'
import {
  closeDialog,
  documentAction,
  goTo,
  inputAt,
  PASSWORD,
  publish,
  sectionRows,
  signIn,
} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'

const {product, visitor, lasting} = useProduct()
let page, client, faults

beforeAll(async () => {
  client = await product.client()
  ;({page, faults} = await lasting())
  await signIn(page, product.url, await product.addUser('Edie', 'editor', PASSWORD))
})

const press = (name) => page.getByRole('button', {name, exact: true}).click()
const open = (name) => page.getByRole('link', {name, exact: true}).click()
const textAt = async (path) => (await fetch(product.url + path)).text()

async function answerTo(path) {
  const {status, headers} = await fetch(product.url + path, {redirect: 'manual'})
  return headers.get('location') ?? status
}

async function edit(id, title) {
  await goTo(page, `/structure/page;${id}`)
  await expect.poll(() => inputAt(page, 'title').inputValue()).toBe(title)
}

async function moveTo(id, path) {
  await inputAt(page, 'slug').fill(path)
  await inputAt(page, 'title').click()
  await expect
    .poll(async () => (await client.getDocument(`drafts.${id}`))?.slug.current)
    .toBe(path.toLowerCase())
  await publish(page, client, id)
}

test('find a page by its kind, start one from a starter, and duplicate it', async () => {
  await open('By kind')
  await open('Services')
  await page.getByRole('link', {name: /\/services\/seo/}).waitFor()
  await page.getByTestId('action-intent-button').last().click()
  await inputAt(page, 'title').fill('Café Branding')
  await press('Generate')
  await expect.poll(() => inputAt(page, 'slug').inputValue()).toBe('/services/cafe-branding')
  const id = await client.fetch('*[title == "Café Branding"][0]._id', {}, {perspective: 'drafts'})

  await inputAt(page, 'slug').fill('Studio/My Page')
  await inputAt(page, 'title').click()
  await expect.poll(() => inputAt(page, 'slug').inputValue()).toBe('/studio/my-page')
  await expect.poll(() => page.getByTestId('action-publish').isDisabled()).toBe(true)
  await moveTo(id, '/services/cafe-branding')
  expect(await textAt('/services')).toContain('Café Branding')

  await documentAction(page, 'Duplicate')
  await expect.poll(() => inputAt(page, 'slug').inputValue()).toBe('/services/cafe-branding-copy')
  await open('Unpublished changes')
  await page.getByRole('link', {name: /Copy of Café Branding/}).waitFor()
  await expect
    .poll(() => page.getByTestId('document-list-pane').getByTestId('default-preview').count())
    .toBe(1)
})

test('the home page can be viewed live, but not deleted, copied or retired', async () => {
  await edit('page-home', 'Home')
  await page.getByTestId('action-menu-button').click()
  expect((await page.getByRole('menuitem').allInnerTexts()).join()).not.toMatch(
    /Delete|Duplicate|Retire|Unpublish/,
  )
  const opened = page.context().waitForEvent('page')
  await page.getByRole('menuitem', {name: 'View live'}).click()
  const live = await opened
  await live.waitForURL(`${product.url}/`)
  await live.close()
})

test('a long form stands still wherever it is scrolled to', async () => {
  await edit('page-why-us', 'Why Choose Us')
  const moving = await page.getByTestId('document-panel-scroller').evaluate(async (form) => {
    const found = []
    for (let top = 600; top < 900; top += 25) {
      form.scrollTop = top
      const seen = []
      while (seen.length < 10)
        seen.push((await new Promise(requestAnimationFrame)) && form.scrollTop)
      if (new Set(seen.slice(6)).size > 1) found.push(top)
    }
    return found
  })
  expect(moving).toEqual([])
})

test('rename a page and rename it back, then retire it', async () => {
  await edit('page-why-us', (await client.getDocument('page-why-us')).title)
  await moveTo('page-why-us', '/Reasons')
  expect([await answerTo('/why-us'), await answerTo('/reasons')]).toEqual(['/reasons', 200])
  await moveTo('page-why-us', '/why-us')
  expect([await answerTo('/why-us'), await answerTo('/reasons')]).toEqual([200, '/why-us'])

  await documentAction(page, 'Retire…')
  await page.getByLabel('Send its visitors to').selectOption('page-about')
  await press('Retire')
  await expect.poll(() => answerTo('/why-us')).toBe('/about')
  expect([await answerTo('/reasons'), (await textAt('/about')).includes('/why-us')]).toEqual([
    '/about',
    false,
  ])
})

test("paste an old site's redirects, with a loop refused", async () => {
  await open('Redirects')
  await open('Paste from a spreadsheet')
  const box = page.getByLabel('Two columns')
  await box.fill('/a\t/b\n/b\t/a')
  await page.getByText('Line 2, /b: This leads round in a loop.').waitFor()
  await box.fill('Old\tNew\n/team.html\t/about\n/?p=12\t/blog/content-audit')
  await press('Add 2 redirects')
  await expect.poll(() => answerTo('/team.html')).toBe('/about')
  expect(await answerTo('/?p=12')).toBe('/blog/content-audit')

  await client
    .patch('page-services')
    .set({'sections[0].buttons': [{_key: 'a', label: 'Old link', href: '/?p=12'}]})
    .commit()
  const guest = await visitor()
  await guest.page.goto(`${product.url}/services`, {waitUntil: 'networkidle'})
  await guest.page.getByRole('link', {name: 'Old link'}).click()
  await guest.page.waitForURL(`${product.url}/blog/content-audit`)
})

test('share a section, see where it is used, and detach a copy', async () => {
  await edit('page-contact', 'Contact')
  await press('Share or detach a section…')
  await press('Share Before you write')
  await page.getByRole('button', {name: 'Detach Before you write'}).waitFor()
  await closeDialog(page)
  await publish(page, client, 'page-contact')
  const {_ref} = (await client.getDocument('page-contact')).sections[2]
  await client
    .patch('page-about')
    .insert('after', 'sections[0]', [{_key: 'x', _type: 'shared', _ref}])
    .commit()

  await goTo(page, `/structure/sharedSection;${_ref}`)
  await page.getByText('Used on 2 pages').waitFor()
  await goTo(page, '/structure/sharedSection;shared-closing-invitation')
  await page.getByText('Used at the end of every post and case study').waitFor()
  await edit('page-contact', 'Contact')
  await press('Share or detach a section…')
  await press('Detach Before you write')
  await page.getByRole('button', {name: 'Share Before you write'}).waitFor()
  await closeDialog(page)
  await publish(page, client, 'page-contact')
  await client.patch(_ref).set({'section[0].heading': 'Only shared'}).commit()
  expect([
    (await textAt('/about')).includes('Only shared'),
    (await textAt('/contact')).includes('Only shared'),
  ]).toEqual([true, false])
})

test('send a draft by a link, and revoke it', async () => {
  await edit('page-portfolio', (await client.getDocument('page-portfolio')).title)
  await client.createOrReplace({
    ...(await client.getDocument('page-portfolio')),
    _id: 'drafts.page-portfolio',
    sections: [{_key: 'a', _type: 'hero', heading: 'For your eyes'}],
  })
  await documentAction(page, 'Send a draft link…')
  await press('Create link')
  const link = await page.getByLabel('Link to copy').inputValue()
  const guest = await visitor()
  await guest.page.goto(link)
  expect(await guest.page.locator('h1').textContent()).toBe('For your eyes')
  await press('Revoke')
  await expect.poll(async () => (await fetch(link)).status).toBe(404)
  await closeDialog(page)
})

test('see the draft beside the form: click text or a picture to edit it, drag a section, try a phone', async () => {
  await goTo(page, '/preview?preview=/preview/industries')
  const frame = page.frameLocator('iframe')
  const overlay = frame.locator('sanity-visual-editing [data-hovered]')
  const overlayOn = async (target, where) => {
    const {width} = await target.boundingBox()
    await expect
      .poll(async () => {
        await page.mouse.move(0, 0)
        await target.hover(where)
        return overlay.evaluateAll((all) => all.map(({offsetWidth}) => offsetWidth))
      })
      .toContain(Math.round(width))
  }
  await expect.poll(() => inputAt(page, 'title').inputValue()).toBe('Industries')
  const heading = inputAt(page, 'sections[_key=="s0"].heading')
  // The form may take the focus as it opens, which ends a hover. A person would point again.
  await vi.waitFor(
    async () => {
      if (await heading.isVisible()) return
      await overlayOn(frame.locator('h1'))
      const [tint] = await overlay.evaluateAll((all) =>
        all.map((box) => getComputedStyle(box).backgroundColor),
      )
      expect(tint, 'a transparent colour').toMatch(/^rgba\(.*, 0\)$/)
      await frame.locator('h1').click({position: {x: 10, y: 10}})
      await heading.waitFor({timeout: 10_000})
    },
    {timeout: 45_000},
  )
  await heading.fill('No need to hear')
  await frame.locator('h1', {hasText: 'No need to hear'}).waitFor()
  await illustrate(page, 'preview')
  expect(await textAt('/industries')).not.toContain('No need to hear')
  await closeDialog(page)

  await overlayOn(frame.locator('main img').first())
  await frame.locator('main img').first().click()
  await page.getByRole('dialog').getByText('Alternative text').waitFor()
  expect(page.url()).toContain('image')
  await closeDialog(page)

  await page.getByTestId('preview-viewport-toggle').click()
  await expect
    .poll(() => frame.locator('html').evaluate(({clientWidth}) => clientWidth))
    .toBeLessThan(420)
  await page.getByTestId('preview-viewport-toggle').click()
  await expect
    .poll(() => frame.locator('html').evaluate(({clientWidth}) => clientWidth))
    .toBeGreaterThan(420)

  const second = frame.locator('main > section').nth(1)
  await second.evaluate((section) => scrollTo(0, section.offsetTop - 200))
  await overlayOn(second, {position: {x: 20, y: 200}})
  await page.mouse.down()
  await page.mouse.move(24, 400, {steps: 10})
  await frame.locator('html').evaluate(() => scrollTo(0, 0))
  const top = await frame.locator('main > section').first().boundingBox()
  await page.mouse.move(top.x + 200, top.y + 5, {steps: 20})
  await page.mouse.up()
  await expect
    .poll(async () => (await client.getDocument('drafts.page-industries')).sections[1]._type)
    .toBe('hero')
})

test("the preview follows a discarded draft, and a colleague's change to another document", async () => {
  const stored = await client.getDocument('page-about')
  const sections = [{_key: 'a', _type: 'hero', heading: 'Soon discarded'}]
  await client.create({...stored, _id: 'drafts.page-about', sections})
  await goTo(page, '/preview?preview=/preview/about')
  const frame = page.frameLocator('iframe')
  await frame.locator('h1', {hasText: 'Soon discarded'}).waitFor()
  await expect.poll(() => inputAt(page, 'title').inputValue()).toBe(stored.title)

  await client.delete('drafts.page-about')
  await expect.poll(() => frame.locator('h1').textContent()).not.toContain('Soon discarded')
  await client.patch('pagewright-site-settings').set({footerNote: 'From a colleague'}).commit()
  await expect.poll(() => frame.locator('body').textContent()).toContain('From a colleague')
})

test('a publish replaces the scheduled version, but not one that fails', async () => {
  const scheduled = () => client.getDocument('schedule.page-services')
  const stored = await client.getDocument('page-services')
  await client.create({...stored, _id: 'drafts.page-services', title: 'What we offer'})
  await edit('page-services', 'What we offer')
  await documentAction(page, 'Publish later…')
  await page.getByLabel('Date and time, in Eastern Time').fill('2099-07-01T09:00')
  await press('Schedule')
  await expect.poll(scheduled).toBeDefined()

  const json = {error: {description: 'Refused for now'}}
  await page.route('**/data/actions/**', (route) => route.fulfill({status: 400, json}), {times: 1})
  await page.getByTestId('action-publish').click()
  await page.getByText('Refused for now').waitFor()
  expect(await scheduled()).toBeDefined()

  await publish(page, client, 'page-services')
  await expect.poll(scheduled).toBeUndefined()
})

test('schedule a change, see it listed with its zone, and have a missed moment caught up', async () => {
  await edit('page-sla', 'Service Level Agreement')
  await sectionRows(page).first().click()
  await inputAt(page, 'sections[_key=="s0"].heading').fill('Next year’s')
  await closeDialog(page)
  await expect
    .poll(async () => (await client.getDocument('drafts.page-sla'))?.sections[0].heading)
    .toBe('Next year’s')
  await documentAction(page, 'Publish later…')
  await page.getByLabel('Date and time, in Eastern Time').fill('2099-07-01T09:00')
  await press('Schedule')
  await client.patch('page-about').set({'sections[2].endsAt': '2099-01-01T05:00:00Z'}).commit()
  await open('Scheduled')
  await page
    .getByRole('region', {name: 'Service Level Agreement'})
    .getByText('July 1, 2099 at 9:00 AM EDT')
    .waitFor()
  await page.getByText('January 1, 2099 at 12:00 AM EST').waitFor()
  await illustrate(page, 'scheduled')
  expect([await textAt('/sla'), faults]).toEqual([expect.not.stringContaining('Next year’s'), []])

  const soon = Date.now() + 2000
  await client
    .patch('schedule.page-sla')
    .set({publishAt: new Date(soon).toISOString()})
    .commit()
  await product.stop('SIGKILL')
  await expect.poll(() => Date.now()).toBeGreaterThan(soon)
  await product.start()
  expect(await textAt('/sla')).toContain('Next year’s')
})
