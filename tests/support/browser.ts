import {createRequire} from 'node:module'
import {readFileSync} from 'node:fs'
import {chromium} from 'playwright-core'

export const PHONE = {viewport: {width: 390, height: 844}, isMobile: true, hasTouch: true}

/** Chromium in which no host but this machine resolves. */
export const launchBrowser = (flags = []) =>
  chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1', ...flags],
  })

/** A person with their own cookies. `faults` gathers script errors and requests to other hosts. */
export async function newPerson(browser, options = {}) {
  const context = await browser.newContext({
    viewport: {width: 1440, height: 1000},
    reducedMotion: 'reduce',
    ...options,
  })
  context.setDefaultTimeout(45_000)
  const faults = []
  const consoleErrors = []
  context.on('request', (request) => {
    const {protocol, hostname} = new URL(request.url())
    if (protocol.startsWith('http') && hostname !== 'localhost') faults.push(request.url())
  })
  context.on('weberror', (error) => faults.push(String(error.error())))
  context.on('console', (message) => {
    if (/Content Security Policy/i.test(message.text())) faults.push(message.text())
    else if (message.type() === 'error') consoleErrors.push(message.text())
  })
  return {context, page: await context.newPage(), faults, consoleErrors}
}

const takenOver = (page) => page.waitForFunction(() => history.scrollRestoration === 'manual')

/** Opens a page of the site, and waits until React has taken over all but its lazy parts. */
export async function arrive(page, url) {
  const response = await page.goto(url)
  await takenOver(page)
  return response
}

/** The same, until React has taken over every control. */
export async function visit(page, url) {
  const response = await page.goto(url)
  await hydrated(page)
  return response
}

/** A quiet network does not show this: on a busy machine, hydration ends well after it. */
export async function hydrated(page) {
  await takenOver(page)
  await page.waitForFunction(() =>
    [...document.querySelectorAll('main :is(a, button, input)')].every((control) =>
      Object.keys(control).some((key) => key.startsWith('__reactProps')),
    ),
  )
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

export async function accessibilityFaults(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE)
  // Every rule runs, but describing the elements that pass would take longer than checking them.
  const violations = await page.evaluate(
    async () => (await window.axe.run({resultTypes: ['violations']})).violations,
  )
  return violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html.slice(0, 200)}`))
}
