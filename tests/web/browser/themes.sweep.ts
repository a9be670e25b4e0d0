import sharp from 'sharp'
import {expect, test} from 'vitest'
import {STORAGE} from '../../../schemas/rules/browser-storage.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {accessibilityFaults, PHONE} from '../../support/browser.ts'
import {checkPage} from '../../support/check-page.ts'
import {sections} from '../../support/model.ts'
import {hero, pageAt} from '../../support/site.ts'
import {useProduct} from '../../support/use-product.ts'

const {product, visitor} = useProduct()
const TONES = ['plain', 'tinted', 'dark']

async function setSettings(fields) {
  const client = await product.client()
  await client.patch(SINGLETON_IDS.siteSettings).set(fields).commit()
  return client
}

async function whitePhotograph(client) {
  const png = sharp({create: {width: 900, height: 1200, channels: 4, background: '#fff'}}).png()
  const {_id: _ref} = await client.assets.upload('image', await png.toBuffer())
  return {_type: 'image', asset: {_ref}, alt: 'Snow'}
}

// Fern's are in pages.test.ts, and theme.test.ts holds the contrast of every other colour.
test.for([
  {preset: 'neutral', brandColor: '#1a1a1a'},
  {preset: 'editorial', brandColor: '#ffffff', colorScheme: 'both'},
  {preset: 'bold', brandColor: '#ffd400', accentColor: '#777777'},
])('every section is sound in $preset with $brandColor', async (look) => {
  const client = await setSettings({...look, announcement: 'Closed on Monday.'})
  const image = await whitePhotograph(client)
  const turn = look.preset.length
  const examples = sections.map(({type, example}, index) => ({
    ...example,
    _type: type.name,
    tone: TONES[(index + turn) % 3],
    image,
    images: [image],
  }))
  await client.createOrReplace(
    pageAt('/every', [hero('All', {layout: 'full', image}), ...examples]),
  )
  const person = await visitor()
  await checkPage(person, `${product.url}/every`, Infinity)
  const loaded = await person.page.evaluate(() =>
    [...document.fonts].flatMap(({status, family}) => (status === 'loaded' ? family : [])),
  )
  expect(loaded.join()).toMatch(
    look.preset === 'editorial' ? /Fraunces Variable(?! F)/ : /Inter Variable(?! F)/,
  )
  expect(loaded.join()).not.toContain('Funnel')
})

test('a site that is set to light or to dark stays so on any device', async () => {
  const {page} = await visitor()
  for (const [chosen, device, ground] of [
    ['light', 'dark', 'rgb(255, 255, 255)'],
    ['dark', 'light', 'rgb(15, 15, 17)'],
  ]) {
    await setSettings({preset: 'neutral', colorScheme: chosen})
    await page.emulateMedia({colorScheme: device})
    await page.goto(`${product.url}/about`)
    await page.locator('summary', {hasText: 'Services'}).click()
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(ground)
    expect(await accessibilityFaults(page, {runOnly: ['color-contrast']})).toEqual([])
  }
})

test.for([PHONE, {}])('text over a white photograph can be read: %j', async (device) => {
  const client = await product.client()
  const image = await whitePhotograph(client)
  const words = {eyebrow: 'Above', intro: 'Many more words. '.repeat(12), layout: 'full', image}
  await client.createOrReplace(pageAt('/snow', [hero('A long headline over the snow', words)]))
  const {page} = await visitor({...device, bypassCSP: true})
  await page.goto(`${product.url}/snow`)
  await page.addStyleTag({content: 'main [data-tone=dark] > div {opacity: 0}'})
  expect((await page.locator('main img').boundingBox()).width).toBe(page.viewportSize().width)
  const behind = await page.locator('main [data-tone=dark]').screenshot()
  const [red] = (await sharp(behind).stats()).channels
  // White has a contrast of 4.5 on this grey.
  expect(red.max).toBeLessThanOrEqual(0x76)
  expect(red.max).toBeGreaterThan(0x60)
})

test('a photograph fills its frame, and a cut-out stands on a plate', async () => {
  const client = await product.client()
  const photograph = await whitePhotograph(client)
  const cutOut = await client.fetch('*[_type == "caseStudy"][0].image')
  const {page} = await visitor()
  async function fills(image) {
    const items = [{title: 'One', image}]
    await client.createOrReplace(
      pageAt('/frames', [
        {_type: 'mediaAndText', heading: 'Beside', image},
        {_type: 'projects', heading: 'Cards', items, caseStudies: {limit: 0}},
      ]),
    )
    await page.goto(`${product.url}/frames`)
    return page
      .getByAltText(image.alt, {exact: true})
      .evaluateAll((all) =>
        all.map((each) => Math.abs(each.offsetHeight - each.parentElement.offsetHeight) <= 1),
      )
  }
  expect(await fills(photograph)).toEqual([true, true])
  expect(new Set(await fills(cutOut))).toEqual(new Set([false]))
})

const bar = (page) => page.getByRole('complementary', {name: 'Announcement'})
const dismiss = (page) => page.getByLabel('Dismiss the announcement').click()

test('a dismissed announcement stays away, with no shift, until its words change', async () => {
  await setSettings({announcement: 'We are closed on Monday.'})
  const {page} = await visitor(PHONE)
  await page.addInitScript(() => {
    window.shifts = []
    new PerformanceObserver((list) => window.shifts.push(...list.getEntries())).observe({
      type: 'layout-shift',
    })
  })
  await page.goto(`${product.url}/about`)
  await page.getByRole('button', {name: 'Menu'}).tap()
  const [header, menu] = await Promise.all(
    ['#root > header', '#main-menu'].map((each) => page.locator(each).boundingBox()),
  )
  expect(header.y).toBeGreaterThan(0)
  expect(menu.y).toBeCloseTo(header.y + header.height, 0)

  await page.goto(`${product.url}/contact`)
  await dismiss(page)
  await page.waitForFunction((key) => localStorage.getItem(key), STORAGE.announcement)
  expect(await bar(page).isVisible()).toBe(false)
  await page.goBack()
  await page.waitForURL('**/about')
  expect(await bar(page).isVisible()).toBe(false)
  await page.goto(`${product.url}/terms`)
  expect(await bar(page).isVisible()).toBe(false)
  expect(await page.evaluate(() => window.shifts.length)).toBe(0)

  await setSettings({announcement: 'We are open again.'})
  await page.reload()
  expect(await bar(page).textContent()).toContain('We are open again.')
})

test('without JavaScript it closes for the page', async () => {
  await setSettings({announcement: 'We are closed on Monday.'})
  const {page} = await visitor({javaScriptEnabled: false})
  await page.goto(`${product.url}/about`)
  await dismiss(page)
  expect(await bar(page).isVisible()).toBe(false)
})
