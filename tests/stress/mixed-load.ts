import {setTimeout as sleep} from 'node:timers/promises'
import {median, percentile} from '../bench/support/figures.ts'
import {SEEDED_PATHS, SEEDED_POST, startSite} from '../bench/support/site.ts'
import {openDraft, photo, sendLead} from '../bench/support/writes.ts'

const MINUTES = Number(process.env.MINUTES ?? 10)

export default async function ({report, cleanUp}) {
  const site = await startSite(cleanUp, {TRUST_PROXY: 'true'})
  const {client} = site
  const edit = await openDraft(client)
  const [waits, memory, faults] = [[], [], []]
  const pathAt = (n) => SEEDED_PATHS[n % SEEDED_PATHS.length]
  function expectThat(holds, fault) {
    if (!holds) throw new Error(fault)
  }

  async function publish(n) {
    await site.publish(`Edition ${n}.`)
    const html = await site.textOf(`/blog/${SEEDED_POST.slug.current}`)
    expectThat(html.includes(`Edition ${n}.`), 'A publish did not show')
  }
  async function upload() {
    const {_id, url} = await client.assets.upload('image', await photo(1800, 1200))
    await site.timeOf(`${new URL(url).pathname}?w=640&auto=format`)
    await client.delete(_id)
  }
  async function listen() {
    const listening = client.listen('*').subscribe({error: (error) => faults.push(error)})
    await sleep(1000)
    listening.unsubscribe()
  }
  const list = '*[_type == "page"] | order(_updatedAt desc) [0...50]'

  /** Each with its pause in milliseconds. */
  const actors = [
    [5, async (n) => waits.push(await site.timeOf(pathAt(n)))],
    [20, (n) => site.timeOf(`/_view${pathAt(n * 7)}`)],
    [200, (n) => site.timeOf(`/blog?q=${n}`)],
    [200, async (n) => expectThat((await site.get(`/gone/${n}`)).status === 404, 'No 404')],
    [1000, async (n) => expectThat((await sendLead(site, n)).status === 200, 'A lead failed')],
    [200, edit],
    [500, () => client.fetch(list, {}, {perspective: 'drafts'})],
    [3000, publish],
    [5000, upload],
    [100, listen],
    [500, () => memory.push(site.megabytes())],
  ] as const
  const end = Date.now() + MINUTES * 60_000
  await Promise.all(
    actors.map(async ([pause, act]) => {
      for (let n = 0; Date.now() < end; n++) {
        await Promise.try(act, n).catch((error) => faults.push(error))
        await sleep(pause)
      }
    }),
  )

  const fifth = Math.floor(memory.length / 5)
  const levels = [0, 1, 2, 3, 4].map((n) => median(memory.slice(n * fifth, (n + 1) * fifth)))
  for (const [n, level] of levels.entries()) report(`Memory in fifth ${n + 1}`, level, 'MB')
  report('The last fifth against the second', levels[4] / levels[1], '×', {atMost: 1.15})
  report(
    `Of ${waits.length} visits in ${MINUTES} minutes, 99 in 100 within`,
    percentile(waits, 0.99),
    'ms',
  )
  report('Failures', faults.length, '', {atMost: 0})
  if (faults.length > 0) console.error(faults[0])
}
