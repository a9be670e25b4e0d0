import {alternated} from './support/figures.ts'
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
  // The health check waits out whatever a write sets going.
  const after = (write) => () =>
    write()
      .then(() => site.get('/healthz'))
      .then(() => site.timeOf('/'))
  const [published, ...others] = await alternated(31, [() => site.publish(), edit, lead].map(after))
  report('The home page after a publish', published, 'ms')
  for (const [index, write] of ['a draft edit', 'a new lead'].entries()) {
    const label = `After ${write} (${others[index].toFixed(1)} ms), as a share of that`
    report(label, others[index] / published, '', {atMost: 0.33})
  }
}
