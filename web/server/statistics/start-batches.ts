import {randomBytes} from 'node:crypto'
import {Tally} from '../../../schemas/statistics/tally.ts'
import type {JobOptions} from '../base/store.ts'
import {storeBatch, type Batch} from './store-batch.ts'

/** After a quiet spell, so that whoever tries it out soon sees the figures move. */
const SOONEST_MS = 5000
/** Names of each kind that wait in memory, for one day. */
const ROOM = 2000

/** Gathers counts in memory, and stores them at most once in `everyMs`. With none, it does nothing. */
export function startBatches({client, now, log}: Omit<JobOptions, 'model'>, everyMs: number) {
  let days = new Map<string, Tally>()
  let unstored: Batch | undefined
  let timer: NodeJS.Timeout | undefined
  let lastAt = -Infinity
  let writing = Promise.resolve()
  let isStopped = false

  async function write() {
    lastAt = now().getTime()
    try {
      if (unstored) await storeBatch(client, unstored)
      unstored = days.size > 0 ? {id: randomBytes(6).toString('base64url'), days} : undefined
      days = new Map()
      if (unstored) await storeBatch(client, unstored)
      unstored = undefined
    } catch (error) {
      log.warn(`Statistics could not be stored, and wait in memory: ${String(error)}`)
      plan()
    }
  }

  function flush() {
    clearTimeout(timer)
    timer = undefined
    return (writing = writing.then(write))
  }

  function plan() {
    if (timer || isStopped) return
    const waitMs = Math.min(everyMs, Math.max(SOONEST_MS, lastAt + everyMs - now().getTime()))
    timer = setTimeout(() => void flush(), waitMs)
  }

  return {
    /** To add to at once. */
    tallyOf(day: string) {
      const tally = days.get(day) ?? new Tally(ROOM)
      days.set(day, tally)
      plan()
      return tally
    },
    stop() {
      isStopped = true
      return flush()
    },
  }
}
