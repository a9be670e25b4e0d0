import type {JobOptions} from '../../base/store.ts'
import {sweep} from './sweep.ts'

/** Clear of the start, and soon enough for a server that never runs for a whole day. */
const FIRST_MS = 5 * 60_000
const AFTER_FAILURE_MS = 3_600_000
const DAY_MS = 24 * 3_600_000

/** Sweeps once a day. No change wakes it. */
export function startRetention(options: JobOptions) {
  const stopping = new AbortController()
  let sweeping = Promise.resolve()
  let timer = setTimeout(wake, FIRST_MS)

  async function run() {
    let waitMs = DAY_MS
    try {
      await sweep(options, stopping.signal)
    } catch (error) {
      options.log.error(`Old enquiries could not be looked for or erased: ${String(error)}`)
      waitMs = AFTER_FAILURE_MS
    }
    timer = setTimeout(wake, waitMs)
  }

  function wake() {
    sweeping = run()
  }

  return {
    documentsChanged() {},
    anythingChanged() {},
    async stop() {
      stopping.abort()
      await sweeping
      clearTimeout(timer)
    },
  }
}
