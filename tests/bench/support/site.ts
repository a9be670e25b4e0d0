import {execFileSync} from 'node:child_process'
import {mkdirSync, writeFileSync} from 'node:fs'
import {Agent, get as httpGet} from 'node:http'
import {join} from 'node:path'
import {buffer} from 'node:stream/consumers'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {sampleSite} from '../../../seed/starters/agency/sample-site.ts'
import {timeInName} from '../../../studio/lake/backup/contents.ts'
import {pathOf} from '../../support/model.ts'
import {AS_SHIPPED, installProduct} from '../../support/product.ts'
import {timed} from './figures.ts'

export const SEEDED_PATHS = sampleSite.flatMap((each) => pathOf(each) ?? [])
export const SEEDED_POST = sampleSite.find(({_type}) => _type === 'post')
export const COMMON_PATHS = ['/', '/services/seo', '/blog', pathOf(SEEDED_POST), '/consultation']
export const BROWSER = {'accept-encoding': 'gzip, br', accept: 'text/html,image/webp'}

/** The built product on the seed, in a folder that is removed afterwards. */
export async function startSite(cleanUp, env = {}, how = AS_SHIPPED) {
  const product = installProduct({LOG_LEVEL: 'error', ...env}, how)
  cleanUp(() => product.remove())
  // With one already there, no daily backup falls into a measurement.
  const backups = join(product.folder, 'data/backups')
  mkdirSync(backups, {recursive: true})
  writeFileSync(join(backups, `pagewright-${timeInName(new Date())}.tar.gz`), '')
  const output = await product.start()
  const client = (await product.client()).withConfig({maxRetries: 0, timeout: 60_000})
  const agent = new Agent({keepAlive: true})

  /** Unlike `fetch`, it leaves the body as it was sent. */
  async function get(path, headers = BROWSER) {
    const response = await new Promise((resolve, reject) => {
      const options = {headers, agent, signal: AbortSignal.timeout(60_000)}
      httpGet(product.url + path, options, resolve).on('error', reject)
    })
    return {status: response.statusCode, headers: response.headers, body: await buffer(response)}
  }

  /** Milliseconds until the last byte. Anything but a 200 stops the measurement. */
  const timeOf = (path) =>
    timed(async () => {
      const {status} = await get(path)
      if (status !== 200) throw new Error(`${path} gave ${status}.\n${output.stderr.slice(-2000)}`)
    })

  /** A change to a post, which makes its page and the lists that show it stale. */
  const publish = (title = `Edition ${Math.random()}`) =>
    client.patch(SEEDED_POST._id).set({title}).commit({returnDocuments: false})

  /** Changes the settings, a listed post and the path's own document, so that nothing is reused. */
  function outdate(path, transaction = client.transaction()) {
    const edition = `Edition ${Math.random()}`
    const own = sampleSite.find((each) => pathOf(each) === path) ?? SEEDED_POST
    return transaction
      .patch(SINGLETON_IDS.siteSettings, {set: {footerNote: edition}})
      .patch(SEEDED_POST._id, {set: {title: edition}})
      .patch(own._id, {set: {'seo.keywords': [edition]}})
      .commit({returnDocuments: false})
  }

  return {
    product,
    client,
    get,
    timeOf,
    publish,
    textOf: async (path) => String((await get(path, {})).body),
    outdate,
    isCached: async (path) => (await get(path)).headers['cache-status'] === 'Pagewright; hit',
    uncachedTimeOf: (path) => outdate(path).then(() => timeOf(path)),
    megabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${product.pid()}`])) / 1024,
  }
}
