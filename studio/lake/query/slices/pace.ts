import {isTimeout, startClock, tookTooLong, type WithDeadline} from '../deadline.ts'

const SLICE_MS = 5
const LONGEST_SLICE_MS = 25
/** Work that cannot pause, such as one `match` or one sort, is cut off at this share of the deadline. */
const LONGEST_HOLD = 1 / 5

/** Thrown out of a query that has had its slice, and that goes on when it is called again. */
export class Paused extends Error {}

/** How a query gets the thread. */
export interface Pace {
  pauses: boolean
  /** Runs a stretch of the query, which may be cut off anywhere. */
  timed: <T>(work: () => T) => T
  /** Called as work begins that no earlier slice has done. */
  beginStep: () => void
  /** Called where all work so far has been kept. It may throw `Paused`. */
  endStep: () => void
  beforeSubquery: () => void
}

const doNothing = () => undefined

/**
 * For the site's own queries, which never pause and watch the clock before each subquery. That
 * stops a clumsy join, and spares each query the thread that an enforced deadline starts.
 */
export function inOneGo(deadlineMs: number): Pace {
  let checkClock: () => void = doNothing
  return {
    pauses: false,
    timed(work) {
      checkClock = startClock(deadlineMs)
      return work()
    },
    beginStep: doNothing,
    endStep: doNothing,
    beforeSubquery: () => checkClock(),
  }
}

/** For anyone else's. The deadline counts the query's own slices, and not its waits between them. */
export function inSlices(deadlineMs: number, withDeadline: WithDeadline): Pace {
  let remainingMs = deadlineMs
  let resumedAt = 0
  let caughtUpAt: number | undefined
  return {
    pauses: true,
    timed(work) {
      if (remainingMs <= 0) throw tookTooLong()
      resumedAt = performance.now()
      caughtUpAt = undefined
      try {
        return withDeadline(deadlineMs * LONGEST_HOLD, work)
      } catch (error) {
        if (!isTimeout(error)) throw error
        // It may have been the machine that stalled, so the query tries again while it has time.
        caughtUpAt = resumedAt
        throw new Paused()
      } finally {
        remainingMs -= performance.now() - (caughtUpAt ?? resumedAt)
      }
    },
    beginStep: () => void (caughtUpAt ??= performance.now()),
    endStep() {
      const now = performance.now()
      caughtUpAt ??= now
      // Finding its place again must not be most of what a query does.
      const sliceMs = Math.min(LONGEST_SLICE_MS, Math.max(SLICE_MS, 2 * (caughtUpAt - resumedAt)))
      if (now - caughtUpAt > sliceMs) throw new Paused()
    },
    beforeSubquery: doNothing,
  }
}
