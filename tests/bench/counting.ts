import {setTimeout as sleep} from 'node:timers/promises'
import {SINGLETON_IDS} from '../../schemas/rules/ids.ts'
import {COUNT_PATH} from '../../schemas/statistics/beacon.ts'
import {DAYS} from '../../schemas/statistics/days.ts'
import {USER_AGENT} from '../support/browser.ts'
import {median, timed} from './support/figures.ts'
import {flood, floodWithPosts} from './support/flood.ts'
import {BROWSER, startSite} from './support/site.ts'

const ROUNDS = 61
const TURN_MS = 80
const MADE_UP = 100_000
const PERSON = {...BROWSER, 'user-agent': USER_AGENT}

const portOf = ({product}) => Number(new URL(product.url).port)

export default async function ({report, cleanUp}) {
  const [on, off] = [await startSite(cleanUp), await startSite(cleanUp)]
  await off.client.patch(SINGLETON_IDS.siteSettings).set({statistics: false}).commit()
  const rateOf = (site, ms) => flood(portOf(site), '/', PERSON, ms)
  for (const site of [on, off]) await rateOf(site, 3000)
  const shares = []
  for (let round = 0; round < ROUNDS; round++) {
    const rates = []
    for (const site of [on, off, off, on]) rates.push(await rateOf(site, TURN_MS))
    shares.push((rates[0] + rates[3]) / (rates[1] + rates[2]))
  }
  report('A cached page with counting, against one without', median(shares), '', {atLeast: 0.95})

  const tell = (queryOf, count) =>
    floodWithPosts(portOf(on), (n) => `${COUNT_PATH}?${queryOf(n)}`, PERSON, count)
  const days = () => on.client.fetch(`*[${DAYS}]`)
  async function untilStored(views) {
    while ((await days()).reduce((sum, {totals}) => sum + totals.views, 0) < views) await sleep(200)
  }
  await tell(() => 'page=/&device=Phone', 10_000)
  const rate = await tell(() => 'page=/&device=Phone', 20_000)
  report('Views that are taken in', rate, 'a second')
  report('Cached pages that are sent', await rateOf(on, 2000), 'a second')

  await tell((n) => `page=/${n}&visit=1&referrer=https://${n}.example&utm_campaign=${n}`, MADE_UP)
  const waited = await timed(() => untilStored(30_000 + MADE_UP))
  report('From the last view until all are stored', waited / 1000, 's', {atMost: 60})
  const size = JSON.stringify(await days()).length / 1000
  report('Stored for 100,000 made-up paths, referrers and campaigns', size, 'KB', {atMost: 200})
  report('Pages that went stale', Number(!(await on.isCached('/'))), '', {atMost: 0})
}
