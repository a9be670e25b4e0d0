import {createRequire} from 'node:module'
import {readFileSync} from 'node:fs'
import {chromium} from 'playwright-core'

export const PHONE = {viewport: {width: 390, height: 844}, isMobile: true, hasTouch: true}

/** A headless browser's own is a bot's, which the statistics leave out. */
export const USER_AGENT =
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36'

/** Otherwise a machine with no graphics card spends half of a test's time on imitating one. */
export const NO_GPU = ['--disable-gpu', '--disable-software-rasterizer']

/** Chromium in which no host but this machine resolves. */
export const launchBrowser = (flags = [], ignoreDefaultArgs = []) =>
  chromium.launch({
    ignoreDefaultArgs,
    executablePath: process.env.CHROMIUM_PATH,
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1', ...flags],
  })

/** The browser's own word on a reply or a connection, which no script of ours can prevent. */
const NETWORK_NOTE = /^(Failed to load resource|WebSocket (connection to|is already in CLOSING))/

/** The Studio logs these when its preview takes some seconds to answer, and goes on waiting. */
const SLOW_PREVIEW =
  /^(Unable to connect to visual editing|The preview iframe hasn't finished loading)/

/** A person with their own cookies. Their script errors and requests to other hosts are gathered. */
export async function newPerson(browser, options = {}) {
  const context = await browser.newContext({
    viewport: {width: 1280, height: 800},
    reducedMotion: 'reduce',
    ...options,
  })
  context.setDefaultTimeout(60_000)
  const [scriptErrors, outsideRequests, failedLoads] = [[], [], []]
  context.on('request', (request) => {
    const {protocol, hostname} = new URL(request.url())
    if (protocol.startsWith('http') && hostname !== 'localhost') outsideRequests.push(request.url())
  })
  context.on('weberror', (error) => scriptErrors.push(error.error().stack || String(error.error())))
  context.on('console', (message) => {
    if (message.type() !== 'error' || SLOW_PREVIEW.test(message.text())) return
    if (NETWORK_NOTE.test(message.text())) failedLoads.push(message.location().url)
    else scriptErrors.push(message.text())
  })
  return {context, page: await context.newPage(), scriptErrors, outsideRequests, failedLoads}
}

/** Wakes every island of a page as a passing pointer would, and waits until all are live. */
export async function wakeIslands(page) {
  await page.evaluate(() => {
    for (const frame of document.querySelectorAll('[data-island]'))
      frame.dispatchEvent(new Event('pointerover'))
  })
  await page.waitForFunction(() => !document.querySelector('[data-island]:not([data-awake])'))
}

/** Opens a page of the site with every island live. */
export async function visit(page, url) {
  const response = await page.goto(url)
  await wakeIslands(page)
  return response
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

export async function accessibilityFaults(page, options = {}) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE)
  // Every rule runs, but describing the elements that pass would take longer than checking them.
  const violations = await page.evaluate(
    async (own) => (await window.axe.run({resultTypes: ['violations'], ...own})).violations,
    options,
  )
  return violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html.slice(0, 200)}`))
}
