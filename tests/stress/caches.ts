import {readdirSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {limits} from '../../studio/lake/limits.ts'
import {median} from '../bench/support/figures.ts'
import {grow} from '../bench/support/grow.ts'
import {startSite} from '../bench/support/site.ts'

/** More than the page cache holds. */
const POSTS_IN_A_PASS = 1200

const invented = (n) =>
  [`/no/such-${n}`, `/blog?q=${n}`, `/?page=${n}&x=${n}`, `/_view/${n}`][n % 4]

export default async function ({report, cleanUp}) {
  const site = await startSite(cleanUp)
  await grow(site.client, 0, 2 * POSTS_IN_A_PASS)

  async function crawl(first) {
    const samples = []
    for (let n = first; n < first + POSTS_IN_A_PASS; n++) {
      await Promise.all([site.timeOf(`/blog/post-${n}`), n % 3 === 0 && site.get(invented(n))])
      if (n % 40 === 0) samples.push(site.megabytes())
    }
    return median(samples.slice(-5))
  }
  const full = await crawl(0)
  report('Memory once the page cache is full', full, 'MB')
  const growth = (await crawl(POSTS_IN_A_PASS)) - full
  report('More after 1,200 other pages and 400 invented addresses', growth, 'MB', {atMost: 64})

  // Converting its whole fill would take many minutes, so the image cache starts nearly full.
  const folder = join(site.product.folder, 'data/cache/images')
  await site.product.stop()
  for (let n = 0; n < limits.imageCacheFiles - 50; n++) writeFileSync(join(folder, `old-${n}`), 'x')
  await site.product.start()
  const url = await site.client.fetch(
    '*[_type == "sanity.imageAsset" && extension == "webp"] | order(size) [0].url',
  )
  const sizes = Array.from({length: 150}, (_, n) => `${new URL(url).pathname}?w=${n + 1}`)
  await Promise.all(sizes.map(site.timeOf))
  const files = readdirSync(folder).length
  report('Files in the image cache after 150 more sizes', files, '', {
    atLeast: limits.imageCacheFiles - 10,
    atMost: limits.imageCacheFiles,
  })
}
