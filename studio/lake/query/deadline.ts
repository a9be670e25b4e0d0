import {createContext, Script} from 'node:vm'
import {isRecord} from '../documents/document.ts'
import {LakeError} from '../lake-error.ts'

export const tookTooLong = () =>
  new LakeError(
    400,
    'timeoutError',
    'This took too long and was stopped. Filter by _type or _id, avoid joins, or do less at once.',
  )

export const isTimeout = (error: unknown) =>
  error instanceof LakeError && error.type === 'timeoutError'

/**
 * Runs synchronous work and stops it after `ms`. A stop skips `catch` and `finally` blocks,
 * so whatever the work changes must be whole at every point.
 */
export type WithDeadline = <T>(ms: number, work: () => T) => T

export function createDeadline(): WithDeadline {
  const script = new Script('work()')
  const context = createContext({})
  return <T>(ms: number, work: () => T): T => {
    const done: {result?: [T]} = {}
    context.work = () => {
      done.result = [work()]
    }
    try {
      script.runInContext(context, {timeout: Math.max(1, Math.ceil(ms)), displayErrors: false})
    } catch (error) {
      if (!isRecord(error) || error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    } finally {
      context.work = undefined
    }
    if (done.result) return done.result[0]
    throw tookTooLong()
  }
}

/** Returns a function that throws once `ms` have passed, for work that checks the time itself. */
export function startClock(ms: number): () => void {
  const end = performance.now() + ms
  return () => {
    if (performance.now() > end) throw tookTooLong()
  }
}
