import type {SanityClient} from '@sanity/client'
import type {Logger} from 'pino'
import {
  catchError,
  EMPTY,
  endWith,
  repeat,
  takeUntil,
  takeWhile,
  timeout,
  TimeoutError,
  timer,
  type Observable,
} from 'rxjs'
import {WATCHED} from './watched.ts'

const LONGEST_RETRY_MS = 300_000

interface StreamOptions {
  log: Logger
  quietMs: number
  retryMs: number
  /** Each of its values gives up the connection for a new one. */
  distrust: Observable<void>
}

/** Sanity's events, with a `closed` wherever a connection ends or fails to open. It never ends. */
export function changeStream(
  client: SanityClient,
  {log, quietMs, retryMs, distrust}: StreamOptions,
) {
  let [waitMs, triedAt] = [retryMs, Date.now()]

  /** Each try is a request, so a stream that keeps ending is opened less and less often. */
  function delay() {
    if (Date.now() - triedAt > LONGEST_RETRY_MS) waitMs = retryMs
    const wait = timer(waitMs)
    triedAt = Date.now() + waitMs
    waitMs = Math.min(LONGEST_RETRY_MS, 2 * waitMs)
    return wait
  }

  return client
    .listen(
      WATCHED,
      {},
      {
        events: ['welcome', 'mutation', 'reconnect'],
        visibility: 'query',
        includeResult: false,
        includeMutations: false,
      },
    )
    .pipe(
      // The client would try again every second, for ever.
      takeWhile(({type}) => type !== 'reconnect'),
      // A connection can die without a sign.
      timeout({each: quietMs}),
      takeUntil(distrust),
      catchError((error: unknown) => {
        if (!(error instanceof TimeoutError))
          log.warn(`Sanity's stream of changes ended, and will be opened again: ${String(error)}`)
        return EMPTY
      }),
      endWith({type: 'closed'} as const),
      repeat({delay}),
    )
}
