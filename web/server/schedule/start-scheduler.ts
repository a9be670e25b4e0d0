import {SCHEDULE_PREFIX} from '../../../schemas/publishing/scheduling.ts'
import type {JobOptions} from '../base/store.ts'
import {publishDue} from './publish-due.ts'

const SHORTEST_WAIT_MS = 250
const LONGEST_WAIT_MS = 60_000
const RETRY_MS = 30_000

/** Catches up on what was missed, then sleeps until the next scheduled moment. */
export async function startScheduler(options: JobOptions, longestWaitMs = LONGEST_WAIT_MS) {
  let timer: ReturnType<typeof setTimeout> | undefined
  let running = Promise.resolve()
  let stopped = false

  async function pass() {
    if (stopped) return
    const next = await publishDue(options).catch((error: unknown) => {
      options.log.error(
        `Scheduled versions could not be published, and will be tried again: ${String(error)}`,
      )
      return options.now().getTime() + RETRY_MS
    })
    clearTimeout(timer)
    timer = setTimeout(
      wake,
      Math.min(longestWaitMs, Math.max(SHORTEST_WAIT_MS, next - options.now().getTime())),
    )
  }

  function wake() {
    running = running.then(pass)
  }

  wake()
  await running
  return {
    documentsChanged: (ids: readonly string[]) => {
      if (ids.some((id) => id.startsWith(SCHEDULE_PREFIX))) wake()
    },
    anythingChanged: wake,
    stop: async () => {
      stopped = true
      await running
      clearTimeout(timer)
    },
  }
}
