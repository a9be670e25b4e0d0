import {launchBrowser, newPerson, PHONE, wakeIslands} from '../support/browser.ts'
import {provideBrowser} from '../support/provide-browser.ts'
import {LIVE_BUDGET, RESTING_BUDGET, scriptBytesOn} from '../support/script-size.ts'
import {SEEDED_PATHS, startSite} from './support/site.ts'

const RESTING = ['/', '/about', '/services/seo', '/blog', '/blog/content-audit', '/terms']

export default async function ({report, cleanUp}) {
  const site = await startSite(cleanUp)
  provideBrowser()
  const browser = await launchBrowser()
  cleanUp(() => browser.close())

  async function kilobytesOn(path, act = async () => {}) {
    const {context, page} = await newPerson(browser, PHONE)
    await page.goto(site.product.url + path)
    await act(page)
    const bytes = await scriptBytesOn(page)
    await context.close()
    return bytes / 1000
  }

  for (const path of RESTING) {
    const kilobytes = await kilobytesOn(path)
    report(`${path} before the visitor acts`, kilobytes, 'KB', {atMost: RESTING_BUDGET / 1000})
  }

  // Pages with the same islands weigh the same.
  const kinds = new Map()
  for (const path of SEEDED_PATHS)
    kinds.set((await site.textOf(path)).match(/data-scripts="[^"]*/g)?.join(), path)
  const weights = []
  for (const path of kinds.values()) weights.push([path, await kilobytesOn(path, wakeIslands)])
  const [[heaviest, kilobytes]] = weights.toSorted(([, a], [, b]) => b - a)
  report(`The heaviest page, ${heaviest}, with every island live`, kilobytes, 'KB', {
    atMost: LIVE_BUDGET / 1000,
  })
}
