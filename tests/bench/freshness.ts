import {flood} from './support/flood.ts'
import {BROWSER, SEEDED_PATHS, SEEDED_POST, startSite} from './support/site.ts'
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
  async function lead() {
    const {status, text} = await sendLead(site, 0)
    if (status !== 200) throw new Error(text)
  }
  async function reportAfter(name, write, target) {
    for (const path of SEEDED_PATHS) await site.get(path)
    await write()
    const cached = await Promise.all(SEEDED_PATHS.map(site.isCached))
    const share = cached.filter(Boolean).length / cached.length
    report(`Share of pages still cached after ${name}`, share, '', target)
  }
  const editBody = () =>
    site.client.patch(SEEDED_POST._id).set({'body[0].children[0].text': 'Edited.'}).commit()
  await reportAfter("an edit to a post's body", editBody, {atLeast: 0.8})
  await reportAfter("an edit to a post's title", site.publish, {atLeast: 0.8})
  await reportAfter('an edit to a draft', edit, {atLeast: 1})
  await reportAfter('a new lead', lead, {atLeast: 1})
  await reportAfter('an edit to the settings', () => site.outdate('/'), {atMost: 0})
}
