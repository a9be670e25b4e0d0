import {sampleSite} from '../../seed/starters/agency/sample-site.ts'
import {launchBrowser, newPerson} from '../support/browser.ts'
import {PASSWORD} from '../support/fixture.ts'
import {provideBrowser} from '../support/provide-browser.ts'
import {editableForm, goTo, inputAt, sectionRows, signIn} from '../support/studio.ts'
import {median, percentile} from './support/figures.ts'
import {startSite} from './support/site.ts'

const WORDS = ' and a quick typist adds a line of some eighty letters, at eighty words a minute'
const KEY_EVERY_MS = 150

const sizeOf = (document) => JSON.stringify(document).length
const [longest] = sampleSite
  .filter(({_type}) => _type === 'page')
  .toSorted((a, b) => sizeOf(b) - sizeOf(a))

/** From each key press to the end of the next frame, the wait in the queue included. */
function recordDelays() {
  window.delays = []
  addEventListener(
    'keydown',
    ({timeStamp}) =>
      requestAnimationFrame(() =>
        setTimeout(() => window.delays.push(performance.now() - timeStamp)),
      ),
    true,
  )
}

export default async function ({report, cleanUp}) {
  provideBrowser()
  const {product} = await startSite(cleanUp)
  const browser = await launchBrowser()
  cleanUp(() => browser.close())
  const {page} = await newPerson(browser)
  await signIn(page, product.url, await product.addUser('Ed', 'editor', PASSWORD))
  await goTo(page, `/structure/page;${longest._id}`)
  await editableForm(page).waitFor()
  await sectionRows(page).first().click()
  await inputAt(page, 'sections[_key=="s0"].intro').press('Control+End')
  await page.waitForTimeout(3000)
  await page.evaluate(recordDelays)

  const presses = []
  for (const key of WORDS) {
    presses.push(page.keyboard.press(key))
    await new Promise((resolve) => setTimeout(resolve, KEY_EVERY_MS))
  }
  await Promise.all(presses)
  await page.waitForFunction((count) => window.delays.length === count, WORDS.length)
  const delays = await page.evaluate(() => window.delays)
  report(`A key press on ${longest.slug.current}, median`, median(delays), 'ms', {atMost: 100})
  report('The same, 95th percentile', percentile(delays, 0.95), 'ms', {atMost: 200})
}
