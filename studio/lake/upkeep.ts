import {pruneHistory} from './history/prune-history.ts'
import {limits} from './limits.ts'
import type {Services} from './services.ts'
import {padPrivateDocuments, settle} from './storage/erasure.ts'
import {logFailure} from './storage/full-disk.ts'

const HEARTBEAT_MS = 10_000
const TIDY_MS = 60 * 60_000

/** Starts the store's periodic work, and returns what stops it. */
export function startUpkeep({db, connections, privateFiles, now, log}: Services): () => void {
  const logged = (work: () => void) => () => {
    try {
      work()
    } catch (error) {
      logFailure(log, error, "The store's upkeep failed, and will be tried again")
    }
  }
  const scrub = logged(() => settle(db, 'scrub'))
  const checkpoint = logged(() => settle(db, 'checkpoint'))
  const share = logged(() => db.shareAgain())
  const prune = logged(() => pruneHistory(db, new Date(now().getTime() - limits.historyMs)))
  const sweep = logged(() => privateFiles.sweep())
  const heartbeat = logged(() => connections.heartbeat())

  logged(() => padPrivateDocuments(db))()
  prune()
  scrub()
  const timers = [
    setInterval(heartbeat, HEARTBEAT_MS),
    setInterval(prune, TIDY_MS),
    setInterval(sweep, TIDY_MS),
    setInterval(checkpoint, HEARTBEAT_MS),
    setInterval(share, HEARTBEAT_MS),
  ]
  for (const timer of timers) timer.unref()
  return () => {
    for (const timer of timers) clearInterval(timer)
    checkpoint()
    scrub()
  }
}
