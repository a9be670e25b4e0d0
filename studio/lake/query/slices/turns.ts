import {setImmediate as nextTick, setTimeout as sleep} from 'node:timers/promises'
import pLimit, {type LimitFunction} from 'p-limit'
import {limits} from '../../limits.ts'
import {Paused} from './pace.ts'

/** After a longer slice, everyone else gets the thread for as long. */
const LONG_SLICE_MS = 50

/** Runs a query's slices until it is finished. */
export type TakeTurns = <T>(callerId: string, resume: () => T) => Promise<T>

/** One slice runs in each round of the event loop, so all other work waits for at most one. */
export function createTurns(): TakeTurns {
  const inTurn = pLimit(1)
  const lanes = new Map<string, LimitFunction>()
  let restMs = 0

  const slice = <T>(resume: () => T) =>
    inTurn(async () => {
      await (restMs > LONG_SLICE_MS ? sleep(restMs) : nextTick())
      const started = performance.now()
      try {
        return {answer: resume()}
      } catch (error) {
        if (error instanceof Paused) return undefined
        throw error
      } finally {
        restMs = performance.now() - started
      }
    })

  async function finish<T>(resume: () => T) {
    for (;;) {
      const finished = await slice(resume)
      if (finished) return finished
    }
  }

  return async (callerId, resume) => {
    const quick = await slice(resume)
    if (quick) return quick.answer
    // Each long query holds its work so far in memory, so only a few of one caller's advance at once.
    const lane = lanes.get(callerId) ?? pLimit(limits.longQueriesPerCaller)
    lanes.set(callerId, lane)
    return (await lane(finish, resume)).answer
  }
}
