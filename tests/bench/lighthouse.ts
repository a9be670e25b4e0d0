import {once} from 'node:events'
import {createServer} from 'node:net'
import lighthouse from 'lighthouse'
import {launchBrowser} from '../support/browser.ts'
import {provideBrowser} from '../support/provide-browser.ts'
import {median} from './support/figures.ts'
import {startSite} from './support/site.ts'

const PATHS = ['/', '/services/ai-agents', '/blog', '/blog/content-audit', '/consultation']
const LOWEST_SCORES = {performance: 98, accessibility: 100, 'best-practices': 100, seo: 100}
const RUNS = 5

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const {port} = server.address()
  await once(server.close(), 'close')
  return port
}

export default async function ({report, cleanUp}) {
  provideBrowser()
  const {product} = await startSite(cleanUp)
  const port = await freePort()
  const browser = await launchBrowser([`--remote-debugging-port=${port}`])
  cleanUp(() => browser.close())

  const results = new Map(PATHS.map((path) => [path, []]))
  const flags = {port, onlyCategories: Object.keys(LOWEST_SCORES), disableFullPageScreenshot: true}
  for (let run = 0; run < RUNS; run++) {
    for (const [path, runs] of results) runs.push((await lighthouse(product.url + path, flags)).lhr)
  }

  const speeds = [...results.values()].flat().map(({environment}) => environment.benchmarkIndex)
  report("This machine's speed, by Lighthouse's index", median(speeds))
  for (const [path, runs] of results) {
    for (const [name, atLeast] of Object.entries(LOWEST_SCORES)) {
      const score = median(runs.map(({categories}) => Math.round(categories[name].score * 100)))
      report(`${path} ${name}`, score, '', {atLeast})
    }
    const figure = (audit) => median(runs.map(({audits}) => audits[audit].numericValue))
    report(`${path} layout shift`, figure('cumulative-layout-shift'), '', {atMost: 0.009})
    report(`${path} first paint`, figure('first-contentful-paint'), 'ms')
    report(`${path} largest paint`, figure('largest-contentful-paint'), 'ms')
    report(`${path} blocking time`, figure('total-blocking-time'), 'ms')
  }
}
