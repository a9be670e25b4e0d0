import {setTimeout as sleep} from 'node:timers/promises'
import {flood} from './support/flood.ts'
import {BROWSER, SEEDED_POST, startSite} from './support/site.ts'
import {openDraft, sendLead} from './support/writes.ts'

const POST = `/blog/${SEEDED_POST.slug.current}`

export default async function ({report, cleanUp}) {
  const site = await startSite(cleanUp)
  const load = flood(Number(new URL(site.product.url).port), POST, BROWSER, 5000)
  let [publishes, stale] = [0, 0]
  for (const end = Date.now() + 5000; Date.now() < end; publishes++) {
    await site.publish(`Edition ${publishes}.`)
    if (!(await site.textOf(POST)).includes(`Edition ${publishes}.`)) stale++
  }
  report('Load on a post while it is published again and again', await load, 'req/s')
  report(`Of ${publishes} publishes, not shown on the next request`, stale, '', {atMost: 0})

  const edit = await openDraft(site.client)
  let leads = 0
  async function lead() {
    const {status, text} = await sendLead(site, leads++)
    if (status !== 200) throw new Error(text)
  }
  // A page that stays in the cache is compressed further, so a new rendering shows in its size.
  const size = async () => (await site.get('/')).body.length
  async function refillsAfter(write) {
    let refills = 0
    for (let round = 0; round < 5; round++) {
      await site.publish()
      const rendered = await size()
      while ((await size()) === rendered) await sleep(50)
      const kept = await size()
      await write()
      await sleep(100)
      refills += Number((await size()) !== kept)
    }
    return refills
  }
  report('Home page refills after 5 publishes', await refillsAfter(site.publish), '', {atLeast: 5})
  report('After 5 draft edits', await refillsAfter(edit), '', {atMost: 0})
  report('After 5 new leads', await refillsAfter(lead), '', {atMost: 0})
}
