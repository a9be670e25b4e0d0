import {once} from 'node:events'
import {createServer} from 'node:net'
import lighthouse from 'lighthouse'
import {launchBrowser} from '../support/browser.ts'
import {provideBrowser} from '../support/provide-browser.ts'
import {median} from './support/figures.ts'
import {startMirror} from './support/mirror.ts'
import {startSite} from './support/site.ts'

const PATHS = ['/', '/services/ai-agents', '/blog', '/blog/content-audit', '/consultation']
const OTHER_CATEGORIES = ['accessibility', 'best-practices', 'seo']
/** One page's score swings by several points from run to run, with or without scripts. */
const RUNS = 11

const withoutScripts = (html) => html.replace(/<script.*?<\/script>/gs, '')
const scoreOf = (runs, name) =>
  median(runs.map(({categories}) => Math.round(categories[name].score * 100)))
const figureOf = (runs, audit) => median(runs.map(({audits}) => audits[audit].numericValue))

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const {port} = server.address()
  await once(server.close(), 'close')
  return port
}

export default async function ({report, cleanUp}) {
  provideBrowser()
  const site = await startSite(cleanUp)
  const port = await freePort()
  const browser = await launchBrowser([`--remote-debugging-port=${port}`])
  cleanUp(() => browser.close())

  // Both go through a mirror, so that nothing but the scripts differs.
  const whole = await startMirror(site, (html) => html, cleanUp)
  const plain = await startMirror(site, withoutScripts, cleanUp)
  async function audit(url, onlyCategories) {
    await fetch(url)
    return (await lighthouse(url, {port, onlyCategories, disableFullPageScreenshot: true})).lhr
  }

  const results = PATHS.map((path) => ({path, runs: [], plainRuns: []}))
  for (let run = 0; run < RUNS; run++) {
    for (const {path, runs, plainRuns} of results) {
      const pair = [
        [runs, whole],
        [plainRuns, plain],
      ]
      for (const [list, origin] of run % 2 ? pair.toReversed() : pair)
        list.push(await audit(origin + path, ['performance']))
    }
  }

  const speeds = results.flatMap(({runs}) =>
    runs.map(({environment}) => environment.benchmarkIndex),
  )
  report("This machine's speed, by Lighthouse's index", median(speeds))
  for (const {path, runs, plainRuns} of results) {
    report(`${path} performance`, scoreOf(runs, 'performance'), '', {atLeast: 98})
    // The machine's speed drifts, so each run is set against the one made beside it.
    const gaps = runs.map(
      (run, index) => scoreOf([plainRuns[index]], 'performance') - scoreOf([run], 'performance'),
    )
    report(`${path} points below the same HTML without scripts`, median(gaps), '', {atMost: 1})
    const [busy, plainBusy] = [runs, plainRuns].map((each) =>
      figureOf(each, 'mainthread-work-breakdown'),
    )
    report(`${path} main thread`, busy, 'ms')
    report(`${path} main thread, against the same without scripts`, busy / plainBusy, '×', {
      atMost: 1.3,
    })
    report(`${path} layout shift`, figureOf(runs, 'cumulative-layout-shift'), '', {atMost: 0.009})
    report(`${path} largest paint`, figureOf(runs, 'largest-contentful-paint'), 'ms')
    report(`${path} blocking time`, figureOf(runs, 'total-blocking-time'), 'ms')
    // These do not vary from run to run.
    const checked = [await audit(site.product.url + path, OTHER_CATEGORIES)]
    for (const name of OTHER_CATEGORIES)
      report(`${path} ${name}`, scoreOf(checked, name), '', {atLeast: 100})
  }
}
