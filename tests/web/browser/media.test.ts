import {beforeAll, expect, test} from 'vitest'
import {accessibilityFaults, PHONE, visit} from '../../support/browser.ts'
import {hostedVideo, uploadedVideo, uploadPicture, YOUTUBE_ID} from '../../support/media.ts'
import {hero, pageAt} from '../../support/site.ts'
import {useProduct} from '../../support/use-product.ts'

const {product, visitor} = useProduct()
const SHAPES = [
  [600, 400],
  [400, 600],
  [1200, 300],
  [500, 500],
  [640, 360],
]
const PLAYER = `https://www.youtube-nocookie.com/embed/${YOUTUBE_ID}`

beforeAll(async () => {
  const client = await product.client()
  const pictures = await Promise.all(SHAPES.map((shape) => uploadPicture(client, ...shape)))
  const gallery = (length, captioned) => ({
    _type: 'gallery',
    heading: `${length} pictures`,
    images: Array.from({length}, (_, index) => ({
      ...pictures[index % pictures.length],
      ...(captioned && {alt: `Work ${index + 1}`, caption: `Caption ${index + 1}`}),
    })),
  })
  const pages = {
    '/gallery': [gallery(5, true)],
    '/rows': [1, 2, 5, 30].map((length) => gallery(length)),
    '/films': [
      hero('Films'),
      {_type: 'video', video: hostedVideo({poster: pictures[4]})},
      {_type: 'video', video: await uploadedVideo(client)},
      {_type: 'embed', title: 'Book a visit', address: 'https://calendly.com/ann'},
    ],
  }
  for (const [path, sections] of Object.entries(pages))
    await client.create(pageAt(path, sections), {autoGenerateArrayKeys: true})
})

const work = (page, number) => page.getByRole('link', {name: `Work ${number}`})
const position = (page, text) => page.getByRole('dialog').getByRole('status').getByText(text)
const closed = (page) => page.locator('dialog').waitFor({state: 'detached'})
const focused = (page) => page.evaluate(() => document.activeElement.querySelector('img')?.alt)

const boxesOn = (page) =>
  page.locator('main ul').evaluateAll((lists) =>
    lists.map((list) => ({
      list: list.getBoundingClientRect().toJSON(),
      pictures: [...list.querySelectorAll('img')].map((each) =>
        each.getBoundingClientRect().toJSON(),
      ),
    })),
  )

test('pictures keep their shape and order in full rows, before any has loaded', async () => {
  const {page} = await visitor({javaScriptEnabled: false})
  const held = Promise.withResolvers()
  await page.route('**/lake/images/**', (route) => held.promise.then(() => route.continue()))
  await page.goto(`${product.url}/rows`, {waitUntil: 'domcontentloaded'})
  for (const width of [320, 390, 777, 1440]) {
    await page.setViewportSize({width, height: 900})
    for (const {list, pictures} of await boxesOn(page)) {
      for (const [index, box] of pictures.entries()) {
        const [across, down] = SHAPES[index % SHAPES.length]
        const next = pictures[index + 1]
        expect(box.width / box.height).toBeCloseTo(across / down, 1)
        expect(box.height).toBeLessThan(700)
        const endsRow = next?.top !== box.top
        // Its neighbour is as tall, or else it reaches the edge.
        expect(Math.abs(endsRow ? list.right - box.right : next.height - box.height)).toBeLessThan(
          1,
        )
        expect(!next || (endsRow ? next.top > box.bottom : next.left > box.right)).toBe(true)
      }
    }
  }
  held.resolve()
})

test('without JavaScript a picture leads to its file, and a hosted video to its host', async () => {
  const {page} = await visitor({javaScriptEnabled: false})
  await page.goto(`${product.url}/films`)
  expect(await page.getByRole('link', {name: 'Play: The tour'}).getAttribute('href')).toContain(
    'youtube.com/watch',
  )
  await page.goto(`${product.url}/gallery`)
  await work(page, 2).click()
  await page.waitForURL(/\/lake\/images\/.*400x600/)
})

test('the lightbox follows the keys, and leaves the focus and the history as they were', async () => {
  const {page} = await visitor()
  await page.goto(`${product.url}/rows`)
  await visit(page, `${product.url}/gallery`)
  await work(page, 2).press('Enter')
  await position(page, '2 / 5').waitFor()
  expect(await accessibilityFaults(page)).toEqual([])
  for (const [key, number] of [
    ['ArrowRight', 3],
    ['End', 5],
    ['ArrowRight', 5],
    ['ArrowLeft', 4],
  ]) {
    await page.keyboard.press(key)
    await position(page, `${number} / 5`).waitFor()
  }
  await page.getByRole('button', {name: 'Previous'}).click()
  const shown = page.getByRole('dialog').getByRole('figure')
  await expect.poll(() => shown.textContent()).toBe('Caption 3')
  expect((await shown.boundingBox()).x).toBe(0)
  await page.keyboard.press('Escape')
  await closed(page)
  await expect.poll(() => focused(page)).toBe('Work 2')
  await page.waitForFunction(() => !history.state?.lightbox)
  await page.goBack()
  expect(page.url()).toBe(`${product.url}/rows`)
})

test('an early double tap opens it once, a swipe moves on, and Back closes it', async () => {
  const {page, context} = await visitor(PHONE)
  const held = Promise.withResolvers()
  await page.route('**/*.js', (route) => held.promise.then(() => route.continue()))
  await page.clock.install()
  await page.goto(`${product.url}/gallery`)
  // However busy this machine is, the page's patience does not run out by itself.
  await page.clock.pauseAt(Date.now() + 60_000)
  await work(page, 1).tap()
  await work(page, 1).tap()
  held.resolve()
  await page.locator('[data-awake]').waitFor({state: 'attached'})
  await page.clock.resume()
  await position(page, '1 / 5').waitFor()

  const finger = await context.newCDPSession(page)
  const touch = (type, ...xs) =>
    finger.send('Input.dispatchTouchEvent', {type, touchPoints: xs.map((x) => ({x, y: 420}))})
  await touch('touchStart', 360)
  for (const x of [300, 200, 100, 30]) await touch('touchMove', x)
  await touch('touchEnd')
  await position(page, '2 / 5').waitFor()

  await page.goBack()
  await closed(page)
  expect(await page.evaluate(() => [location.pathname, history.state?.lightbox])).toEqual([
    '/gallery',
    undefined,
  ])
})

test('a double click leaves it open, a click beside the picture closes it', async () => {
  const {page} = await visitor()
  await visit(page, `${product.url}/gallery`)
  await work(page, 2).dblclick()
  await page.getByRole('button', {name: 'Next'}).click()
  await position(page, '3 / 5').waitFor()
  await page.mouse.click(5, 400)
  await closed(page)
  await expect.poll(() => focused(page)).toBe('Work 2')
})

test('no other host hears of a visitor until they ask, and then only that one', async () => {
  const {page, context, outsideRequests} = await visitor()
  await page.route(/youtube-nocookie\.com|calendly\.com/, (route) =>
    route.fulfill({body: `Sent by ${route.request().headers().referer}`}),
  )
  await visit(page, `${product.url}/films`)
  const play = page.getByRole('link', {name: 'Play: The tour'})
  await play.hover()
  await page.waitForLoadState('networkidle')
  expect(await accessibilityFaults(page)).toEqual([])

  await context.setOffline(true)
  await play.click()
  await play.getByText('You are offline').waitFor()
  await context.setOffline(false)
  expect(outsideRequests).toEqual([])

  await play.dblclick()
  const player = page.getByTitle('The tour')
  await player.contentFrame().getByText(`Sent by ${product.url}/`, {exact: true}).waitFor()
  expect(await player.getAttribute('referrerpolicy')).toBe('strict-origin-when-cross-origin')
  expect(outsideRequests.splice(0)).toEqual([expect.stringMatching(`^${PLAYER}.*start=90$`)])

  await page.getByRole('link', {name: 'Show: Book a visit'}).click()
  const calendar = page.getByTitle('Book a visit')
  await calendar.contentFrame().getByText('Sent by').waitFor()
  expect((await calendar.boundingBox()).height).toBe(700)
  expect(outsideRequests.splice(0)).toEqual(['https://calendly.com/ann'])
})

test('an uploaded video is fetched when it is played, and shows its captions', async () => {
  const {page} = await visitor()
  const fetched = []
  page.on('response', (reply) => reply.url().endsWith('.webm') && fetched.push(reply.status()))
  await page.goto(`${product.url}/films`, {waitUntil: 'networkidle'})
  expect(fetched).toEqual([])
  const player = page.locator('video')
  await player.evaluate(({textTracks}) => void (textTracks[0].mode = 'showing'))
  await player.press('Space')
  await expect
    .poll(() => player.evaluate((each) => [each.currentTime > 0, each.textTracks[0].cues[0]?.text]))
    .toEqual([true, 'Grüß Gott'])
  expect(fetched).toContain(206)
})
