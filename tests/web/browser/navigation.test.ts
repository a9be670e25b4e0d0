import {expect, onTestFinished, test} from 'vitest'
import {launchBrowser, NO_GPU, PHONE, visit, wakeIslands} from '../../support/browser.ts'
import {useProduct} from '../../support/use-product.ts'

const {product, visitor} = useProduct()

async function open(path, options) {
  const {page} = await visitor(options)
  await page.goto(product.url + path)
  return page
}

const menuOf = (page) => page.getByRole('navigation', {name: 'Main'})

test('a hovered link is fetched ahead, and the page that was left may be kept for Back', async () => {
  // Playwright turns this cache off.
  const browser = await launchBrowser(NO_GPU, ['--disable-back-forward-cache'])
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  const session = await page.context().newCDPSession(page)
  const reasons = []
  const ready = Promise.withResolvers()
  session.on('Preload.prefetchStatusUpdated', ({status}) => status === 'Ready' && ready.resolve())
  session.on('Page.backForwardCacheNotUsed', (event) =>
    reasons.push(...event.notRestoredExplanations),
  )
  await Promise.all([session.send('Preload.enable'), session.send('Page.enable')])
  await page.goto(product.url)
  await wakeIslands(page)
  const link = page.getByRole('link', {name: 'Explore Services'})
  await link.hover()
  await ready.promise
  await link.click()
  await page.waitForURL('**/services')
  const delivery = () => performance.getEntriesByType('navigation')[0].deliveryType
  expect(await page.evaluate(delivery)).toBe('navigational-prefetch')

  await page.goBack({waitUntil: 'commit'})
  await session.send('Runtime.evaluate', {expression: '1'})
  // The headless shell has no such cache, but still names whatever else would have stood in the way.
  const browsersOwn = ['BackForwardCacheDisabledForDelegate', 'BrowsingInstanceNotSwapped']
  expect(reasons.filter(({reason}) => !browsersOwn.includes(reason))).toEqual([])
})

test('nothing private is fetched ahead, and no file', async () => {
  const page = await open('/')
  const fetchedAhead = (paths) => {
    const {prefetch} = JSON.parse(document.querySelector('[type=speculationrules]').text)
    const never = prefetch[0].where.and[1].not.href_matches
    return paths.filter(
      (pathname) => !never.some((each) => new URLPattern({pathname: each}).test({pathname})),
    )
  }
  const pages = ['/', '/myths', '/studios/one', '/blog/a']
  const others = ['/my/booking/a', '/preview', '/preview/about', '/studio', '/lake/a', '/terms.pdf']
  expect(await page.evaluate(fetchedAhead, [...pages, ...others])).toEqual(pages)
})

test.each([
  ['no-preference', true],
  ['reduce', false],
])('with %s motion, a page fades in: %s', async (reducedMotion, fades) => {
  const {page} = await visitor({reducedMotion})
  await page.addInitScript(() =>
    addEventListener('pagereveal', (event) => (window.fades = Boolean(event.viewTransition))),
  )
  await page.goto(`${product.url}/sla`)
  await page.waitForFunction(() => 'fades' in window)
  await page.getByRole('banner').getByRole('link', {name: 'Blog'}).click()
  await page.waitForURL('**/blog')
  await expect.poll(() => page.evaluate(() => window.fades)).toBe(fades)
})

test('a picture that fails to load becomes a grey one of the same shape', async () => {
  const {page} = await visitor()
  await page.route('**/lake/images/**', (route) => route.abort())
  await page.goto(`${product.url}/blog/content-audit`)
  const image = await page
    .locator('main img')
    .first()
    .evaluate((element) => ({
      start: element.currentSrc.slice(0, 5),
      shape: element.style.aspectRatio,
      given: `${element.getAttribute('width')} / ${element.getAttribute('height')}`,
    }))
  expect([image.start, image.shape]).toEqual(['data:', image.given])
})

test('a link to the page itself leads to its top', async () => {
  const page = await open('/about')
  const link = page.getByRole('contentinfo').getByRole('link', {name: 'About'})
  await Promise.all([page.waitForEvent('load'), link.click()])
  expect(await page.evaluate(() => scrollY)).toBe(0)
})

test('an anchor link brings its section under the header', async () => {
  const page = await open('/services/ai-agents')
  await page.getByRole('link', {name: 'See Use Cases'}).click()
  await page.locator('#use-cases:target').waitFor()
  const {y} = await page.locator('#use-cases').boundingBox()
  expect(y).toBeGreaterThan(70)
  expect(y).toBeLessThan(130)
})

test('the header changes after more than 10 px of scrolling', async () => {
  const page = await open('/')
  for (const [top, scrolled] of [
    [11, 'true'],
    [10, 'false'],
  ]) {
    await page.evaluate((y) => scrollTo(0, y), top)
    await expect.poll(() => page.getByRole('banner').getAttribute('data-scrolled')).toBe(scrolled)
  }
})

test('a dropdown works by keyboard, and closes behind the visitor', async () => {
  const page = await open('/')
  const link = menuOf(page).getByRole('link', {name: /^Custom AI Agents/})
  const summary = menuOf(page).locator('summary').first()
  await summary.press('Enter')
  await link.press('Escape')
  expect([await link.isVisible(), await summary.and(page.locator(':focus')).count()]).toEqual([
    false,
    1,
  ])
  await summary.press('Enter')
  await page.locator('h1').click({position: {x: 1, y: 1}})
  expect(await link.isVisible()).toBe(false)

  await summary.press('Enter')
  await link.press('Enter')
  await page.waitForURL('**/services/ai-agents')
  await expect.poll(() => link.isVisible()).toBe(false)
})

test.each([true, false])(
  'the menu works by touch on a phone (JavaScript: %s)',
  async (javaScriptEnabled) => {
    const page = await open('/', {...PHONE, javaScriptEnabled})
    expect(await menuOf(page).isVisible()).toBe(false)
    await page.getByRole('button', {name: 'Menu'}).tap()
    await menuOf(page).locator('summary').first().tap()
    await menuOf(page)
      .getByRole('link', {name: /^Custom AI Agents/})
      .tap()
    await expect.poll(() => page.title()).toMatch(/AI Agents/)
    expect(await menuOf(page).isVisible()).toBe(false)
  },
)

test('the 404 page takes the visitor home', async () => {
  const page = await open('/no-such-page')
  expect(await page.locator('h1').textContent()).toBe('Oops! Page not found')
  await page.getByRole('heading', {name: /Build Smarter/}).waitFor()
  expect(page.url()).toBe(`${product.url}/`)
})

test('with motion, a reload, an anchor and Back still find their place', async () => {
  const {page} = await visitor({...PHONE, reducedMotion: 'no-preference'})
  const settled = () => page.waitForFunction(() => document.getAnimations().length === 0)
  const topOf = async (locator) => Math.round((await locator.boundingBox()).y)
  await visit(page, `${product.url}/about`)
  await settled()
  const team = page.locator('#team')
  await team.evaluate((section) => scrollTo(0, section.offsetTop + 300))

  await page.reload()
  await settled()
  expect(await topOf(team)).toBe(-300)
  // Its true heights were there from the start, and nothing moved.
  for (const part of [team, team.locator('[data-count] > *').first()])
    expect(await part.evaluate((each) => getComputedStyle(each).animationName)).toBe('none')

  await page.goto(`${product.url}/contact`)
  await visit(page, `${product.url}/about#team`)
  await settled()
  const anchored = await topOf(team)
  expect(anchored).toBeGreaterThan(0)
  expect(anchored).toBeLessThan(150)

  await visit(page, `${product.url}/`)
  const link = page.getByRole('contentinfo').getByRole('link', {name: 'SLA'})
  await link.scrollIntoViewIfNeeded()
  await settled()
  const place = await topOf(link)
  await link.click()
  await page.getByRole('heading', {level: 1, name: 'Service Level Agreement'}).waitFor()
  await page.goBack()
  await expect.poll(() => topOf(link)).toBeCloseTo(place, -1)
})
