// Loaded into the built product, where it plays hosted Sanity and the clock. No socket is used.
// SIGUSR2 starts a count of requests over IDLE_HOURS of simulated time, which is then printed.
import {mock} from 'node:test'
import {setImmediate as nextTick} from 'node:timers/promises'
import {pino} from 'pino'
import {openLake} from '../../../studio/lake/open-lake.ts'

const HOUR = 3_600_000
const TICK_MS = 1000
/** Sanity ends every listener after this long. */
const LISTENER_MS = HOUR / 2

const {SANITY_API_HOST, STAND_IN_DATA, IDLE_HOURS} = process.env
const lake = await openLake({
  dataDir: STAND_IN_DATA,
  dataset: 'blog',
  siteUrl: SANITY_API_HOST,
  log: pino({level: 'silent'}),
})
mock.timers.enable({apis: ['setTimeout', 'setInterval', 'Date'], now: Date.now()})

let [requests, inFlight] = [0, 0]
globalThis.fetch = async (url, init) => {
  const lifetime = new AbortController()
  if (url.includes('/data/listen/')) setTimeout(() => lifetime.abort(), LISTENER_MS)
  const signal = AbortSignal.any([lifetime.signal, init.signal ?? []].flat())
  requests++
  inFlight++
  const request = new Request(url, {...init, signal})
  // The request must outlive this call, or it would no longer pass the abort on.
  lifetime.signal.addEventListener('abort', () => request)
  return lake.fetch(request, {address: 'stand-in'}).finally(() => inFlight--)
}

async function pass(ms) {
  for (const end = Date.now() + ms; Date.now() < end; await nextTick())
    if (inFlight === 0) mock.timers.tick(TICK_MS)
}

async function count() {
  await pass(HOUR / 4)
  requests = 0
  await pass(IDLE_HOURS * HOUR)
  console.log(`Requests: ${requests}`)
  process.exit(0)
}
process.on('SIGUSR2', () => void count())
