import {beforeAll, expect, test} from 'vitest'
import {illustrate} from '../../../support/screenshots.ts'
import {hero, pageAt} from '../../../support/site.ts'
import {
  button,
  documentAction,
  goTo,
  inputAt,
  openDocument,
  publish,
  sectionRows,
} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'

const {product, staff} = useProduct()
let page, client

/** While `neverIdle` is set, only a callback's own deadline runs it, as Chromium does at times. */
function allowIdleTimeToBeWithheld() {
  const request = window.requestIdleCallback.bind(window)
  window.requestIdleCallback = (work, options) => {
    if (!window.neverIdle) return request(work, options)
    if (options?.timeout) setTimeout(() => request(work, {timeout: 1}), options.timeout)
    return 0
  }
}

beforeAll(async () => {
  client = await product.client()
  ;({page} = await staff('editor', {stays: true}))
  await page.addInitScript(allowIdleTimeToBeWithheld)
  await page.goto(`${product.url}/studio`)
  await page.getByRole('link', {name: 'Pages'}).waitFor()
})

const draftOf = (id) => client.getDocument(`drafts.${id}`)

const LATER = '2099-07-01T09:00'

test('one click publishes, though validation is still busy with half of what was typed', async () => {
  await openDocument(page, 'caseStudy', 'hasty')
  // The check that the address is free is held up, so the verdict "no title" arrives after the click.
  const [asked, answered] = [Promise.withResolvers(), Promise.withResolvers()]
  await page.route(/data\/query.*hasty-study/, async (route) => {
    asked.resolve()
    await answered.promise
    await route.continue()
  })
  await inputAt(page, 'slug').fill('hasty-study')
  await asked.promise
  await inputAt(page, 'title').fill('Done in haste')
  await expect.poll(async () => (await draftOf('hasty'))?.title).toBe('Done in haste')
  await page.getByTestId('action-publish').dblclick()
  answered.resolve()
  await page.getByText('Done in haste was published').waitFor()
  await page.unrouteAll({behavior: 'wait'})
  expect(await product.answerTo('/portfolio/hasty-study')).toBe(200)
})

test('a click that comes before a fault is found says why, though the browser is never idle', async () => {
  await page.evaluate(() => (window.neverIdle = true))
  await inputAt(page, 'title').fill('Second thoughts')
  await page.locator('[data-testid=action-publish]:enabled').waitFor()
  const answered = Promise.withResolvers()
  await page.route(/data\/query.*copper-kettle/, (route) =>
    answered.promise.then(() => route.continue()),
  )
  await inputAt(page, 'slug').fill('copper-kettle')
  await page.getByTestId('action-publish').click()
  answered.resolve()
  await page.getByText('Mend the marked fields first.').waitFor()
  await page.unrouteAll({behavior: 'wait'})
  await page.evaluate(() => (window.neverIdle = false))
  expect((await client.getDocument('hasty')).title).toBe('Done in haste')
})

test('a refused publish keeps the schedule; the next replaces it and leaves a redirect, though the form is closed', async () => {
  const scheduled = () => client.getDocument('schedule.hasty')
  await inputAt(page, 'slug').fill('careful-study')
  await page.locator('[data-testid=action-publish]:enabled').waitFor()
  await documentAction(page, 'Publish later…')
  await page.getByLabel('Date and time, in Eastern Time').fill(LATER)
  await button(page, 'Schedule').click()
  await expect.poll(scheduled).toMatchObject({publishAt: '2099-07-01T13:00:00.000Z'})
  expect(JSON.parse((await scheduled()).version).slug.current).toBe('careful-study')

  const json = {error: {description: 'Refused for now'}}
  await page.route('**/data/actions/**', (route) => route.fulfill({status: 400, json}), {times: 1})
  await page.getByTestId('action-publish').click()
  await page.getByText('Refused for now').waitFor()
  expect(await scheduled()).toBeDefined()

  await page.getByTestId('action-publish').click()
  await goTo(page, '/structure/scheduled')
  await expect.poll(scheduled).toBeUndefined()
  expect(await product.answerTo('/portfolio/hasty-study')).toBe('/portfolio/careful-study')
})

test('a finding of Site health opens its field, and goes when that is mended', async () => {
  const {asset} = await client.fetch('*[_type == "caseStudy" && defined(image)][0].image')
  await client.create(
    pageAt('/plain', [hero('Plain', {_key: 'a', image: {_type: 'image', asset}})]),
  )
  const openHealth = () =>
    page.getByTestId('studio-navbar').getByRole('link', {name: 'Site health'}).click()
  const findings = page.getByRole('region', {name: 'Pictures with no alternative text'})
  await page.setViewportSize({width: 1440, height: 800})
  await openHealth()
  await findings.getByRole('button').click()
  await illustrate(page, 'site-health')
  await findings.getByRole('link', {name: /\(\/plain\) Say what the picture/}).click()
  await inputAt(page, 'sections[_key=="a"].image.alt').waitFor()
  await page.getByRole('dialog').getByText('Decorative', {exact: true}).click()
  await publish(page, client, 'page-plain')
  await openHealth()
  await expect.poll(() => findings.textContent()).toContain('All clear')
})

test("what is scheduled is listed in the office's zone", async () => {
  const schedule = {_type: 'pagewright.schedule', document: 'page-sla', version: '{}'}
  await client.create({...schedule, _id: 'schedule.page-sla', publishAt: '2099-07-01T13:00:00Z'})
  await client.patch('page-about').set({'sections[2].endsAt': '2099-01-01T05:00:00Z'}).commit()
  await goTo(page, '/structure/scheduled')
  const textOf = (name) => page.getByRole('region', {name}).textContent()
  expect(await textOf('Service Level Agreement')).toContain('July 1, 2099 at 9:00 AM EDT')
  expect(await textOf('About')).toContain('January 1, 2099 at 12:00 AM EST')
  await illustrate(page, 'scheduled')
})

test('a long form stands still wherever it is scrolled to', async () => {
  await openDocument(page, 'page', 'page-why-us')
  await sectionRows(page).first().waitFor()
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
