import {brotliCompressSync} from 'node:zlib'

export const RESTING_BUDGET = 10_000
export const LIVE_BUDGET = 90_000

const scriptsOnPage = () => ({
  inline: [...document.querySelectorAll('script:not([src], [type="application/ld+json"])')]
    .map(({text}) => text)
    .join(''),
  fetched: performance
    .getEntriesByType('resource')
    .filter(({name}) => name.endsWith('.js'))
    .map(({encodedBodySize}) => encodedBodySize),
})

/** The script that a page holds and has fetched so far, in bytes of brotli. */
export async function scriptBytesOn(page) {
  await page.waitForLoadState('networkidle')
  // The network may have been idle once already, before an island asked for the toaster.
  if (await page.locator('[data-awake] :is(form[novalidate], nav [data-live])').count())
    await page.waitForFunction(() =>
      performance.getEntriesByType('resource').some(({name}) => /toaster.*js$/.test(name)),
    )
  const {inline, fetched} = await page.evaluate(scriptsOnPage)
  return fetched.reduce((sum, bytes) => sum + bytes, brotliCompressSync(inline).length)
}
