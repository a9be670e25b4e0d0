import {writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {setTimeout as sleep} from 'node:timers/promises'
import {percentile} from '../bench/support/figures.ts'
import {postNumber} from '../bench/support/grow.ts'
import {startSite} from '../bench/support/site.ts'
import {waitsDuring} from '../bench/support/visitor.ts'
import {photo} from '../bench/support/writes.ts'

export default async function ({report, cleanUp}) {
  const site = await startSite(cleanUp)
  const {client, product} = site
  const script = /\/_assets\/[\w.-]+\.js/.exec(await site.textOf('/contact'))[0]
  const paths = ['/', '/blog', '/services/seo', script]
  const photos = await Promise.all([1, 2, 3, 4].map(() => photo(6000, 4000)))
  const posts = Array.from({length: 3000}, (_, n) => JSON.stringify(postNumber(n)))
  writeFileSync(join(product.folder, 'posts.ndjson'), posts.join('\n'))
  for (let round = 0; round < 5; round++) for (const path of paths) await site.uncachedTimeOf(path)

  async function command(...args) {
    const {code, stderr} = await product.run(args)
    if (code !== 0) throw new Error(stderr)
  }
  const upload = (bytes) => client.assets.upload('image', bytes)
  const works = {
    'Nothing else': () => sleep(2000),
    'Four 24-megapixel uploads at once': () => Promise.all(photos.map(upload)),
    'An import of 3,000 posts': () => command('import', 'posts.ndjson'),
    'A backup': () => command('backup', 'site.tar.gz'),
  }
  for (const [name, work] of Object.entries(works)) {
    const waits = await waitsDuring(site, paths, work)
    report(`${name}: 9 in 10 visits within`, percentile(waits, 0.9), 'ms', {atMost: 100})
    report(`${name}: the longest`, Math.max(...waits), 'ms', {atMost: 1000})
  }
}
