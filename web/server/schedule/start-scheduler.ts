import {SCHEDULE_PREFIX} from '../../../schemas/publishing/scheduling.ts'
import {isPublicId} from '../../../schemas/rules/ids.ts'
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
  let isQueued = false
  /** The documents that have a schedule. Unknown while a pass is under way, or has failed. */
  let watched: ReadonlySet<string> | undefined

  async function pass() {
    isQueued = false
    if (stopped) return
    watched = undefined
    const {next, documents} = await publishDue(options).catch((error: unknown) => {
      options.log.error(
        `Scheduled versions could not be published, and will be tried again: ${String(error)}`,
      )
      return {next: options.now().getTime() + RETRY_MS, documents: undefined}
    })
    watched = documents
    clearTimeout(timer)
    timer = setTimeout(
      wake,
      Math.min(longestWaitMs, Math.max(SHORTEST_WAIT_MS, next - options.now().getTime())),
    )
  }

  function wake() {
    if (isQueued) return
    isQueued = true
    running = running.then(pass)
  }

  wake()
  await running
  return {
    documentsChanged: (ids: readonly string[]) => {
      const matters = (id: string) =>
        id.startsWith(SCHEDULE_PREFIX) || (isPublicId(id) && (watched?.has(id) ?? true))
      if (ids.some(matters)) wake()
    },
    anythingChanged: wake,
    stop: async () => {
      stopped = true
      await running
      clearTimeout(timer)
    },
  }
}
