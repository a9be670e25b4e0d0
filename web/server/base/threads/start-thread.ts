import {Worker} from 'node:worker_threads'
import {exchangeCalls, type Methods} from './calls.ts'

/** Runs a script on a thread of its own. The script answers with `exchangeCalls(parentPort, …)`. */
export function startThread<Theirs extends Methods>(
  script: string,
  workerData: object,
  ours: Methods = {},
) {
  // Left alone, V8 gives a busy thread nearly 200 MB for new objects.
  const worker = new Worker(script, {workerData, resourceLimits: {maxYoungGenerationSizeMb: 48}})
  const {call, end} = exchangeCalls<Theirs>(worker, ours)
  let cause: Error | undefined
  worker.on('error', (error: unknown) => {
    cause = error instanceof Error ? error : new Error(String(error))
  })
  /** Resolves with the reason once the thread is gone, by when its calls have failed with it. */
  const ended = new Promise<Error>((resolve) => {
    worker.once('exit', (code) => {
      const reason = cause ?? new Error(`The thread ended with code ${code}.`)
      end(reason)
      resolve(reason)
    })
  })
  return {call, ended}
}
