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
  const {inline, fetched} = await page.evaluate(scriptsOnPage)
  return fetched.reduce((sum, bytes) => sum + bytes, brotliCompressSync(inline).length)
}
