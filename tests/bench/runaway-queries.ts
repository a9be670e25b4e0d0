import {setTimeout as sleep} from 'node:timers/promises'
import {timed} from './support/figures.ts'
import {RUNAWAY} from './support/runaway.ts'
import {startSite} from './support/site.ts'
import {waitsDuring} from './support/visitor.ts'
import {sendLead} from './support/writes.ts'

export default async function ({report, cleanUp}) {
  const site = await startSite(cleanUp, {TRUST_PROXY: 'true'})
  let [leads, stopped] = [0, 0]
  async function send() {
    const {status, text} = await sendLead(site, ++leads)
    if (status !== 200) throw new Error(`A form gave ${status}: ${text}`)
  }
  const runaway = () =>
    site.client.fetch(RUNAWAY).catch((error) => (stopped += Number(/too long/.test(error.message))))
  const fiveRunaways = () => Promise.all([1, 2, 3, 4, 5].map(runaway))
  async function longestDuringRunaways(measure) {
    const [times, done] = [[], new AbortController()]
    const work = fiveRunaways().finally(() => done.abort())
    while (!done.signal.aborted) times.push(await sleep(50).then(measure))
    await work
    return Math.max(...times)
  }
  const uncached = () => site.uncachedTimeOf('/')
  for (let round = 0; round < 10; round++) await uncached().then(send)

  const cached = Math.max(...(await waitsDuring(site, ['/'], fiveRunaways)))
  const during = 'During five runaway queries, the slowest'
  report(`${during} cached page`, cached, 'ms', {atMost: 50})
  report(`${during} uncached page`, await longestDuringRunaways(uncached), 'ms', {atMost: 250})
  report(`${during} form`, await longestDuringRunaways(() => timed(send)), 'ms', {atMost: 250})
  report('Of those 15 queries, stopped', stopped, '', {atLeast: 15})
}
