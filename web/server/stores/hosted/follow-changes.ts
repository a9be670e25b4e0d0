import type {SanityClient} from '@sanity/client'
import type {Logger} from 'pino'
import {
  catchError,
  distinctUntilChanged,
  exhaustMap,
  interval,
  map,
  merge,
  mergeMap,
  of,
  repeat,
  take,
  timeout,
  TimeoutError,
  timer,
} from 'rxjs'
import {JOB_PREFIX} from '../../../../schemas/inbox/ids.ts'
import {SCHEDULE_PREFIX} from '../../../../schemas/publishing/scheduling.ts'
import type {Follower} from '../../base/store.ts'

export const TIMING = {checkMs: 60_000, quietMs: 600_000, retryMs: 10_000, settleMs: 2000}

const PUBLIC = '_id in path("*")'
const WATCHED = `*[${PUBLIC} || _id in path("${JOB_PREFIX}**") || _id in path("${SCHEDULE_PREFIX}**")]`
const MARK_QUERY = `[count(*[${PUBLIC}]), *[${PUBLIC}] | order(_updatedAt desc, _id asc) [0...20] {_rev}]`

type Timing = typeof TIMING

/** The id of each changed document, and `undefined` wherever events may have been missed. */
function heardChanges(client: SanityClient, log: Logger, {quietMs, retryMs, settleMs}: Timing) {
  return client
    .listen(
      WATCHED,
      {},
      {
        events: ['welcome', 'mutation'],
        visibility: 'query',
        includeResult: false,
        includeMutations: false,
      },
    )
    .pipe(
      // A connection can die without a sign. Opening a new one expires the caches too.
      timeout({each: quietMs}),
      mergeMap((event) => {
        if (event.type !== 'mutation') return of(undefined)
        if (event.visibility === 'query') return of(event.documentId)
        // Queries may not see it yet, and a page refilled now would keep the old text.
        return timer(0, settleMs).pipe(
          take(2),
          map(() => event.documentId),
        )
      }),
      catchError((error: unknown) => {
        if (error instanceof TimeoutError) return of(undefined)
        log.warn(`Sanity's stream of changes ended, and will be opened again: ${String(error)}`)
        return timer(retryMs).pipe(map(() => undefined))
      }),
      repeat(),
    )
}

/** Asks whether the content has changed, for when the stream is down or silent. One request a time. */
function foundChanges(client: SanityClient, {checkMs}: Timing) {
  const mark = () => client.fetch<unknown>(MARK_QUERY).then(JSON.stringify, () => undefined)
  return interval(checkMs).pipe(
    exhaustMap(mark),
    distinctUntilChanged((last, next) => next !== undefined && next === last),
    map(() => undefined),
  )
}

/** Tells the follower of every write, by anyone, until the returned function is called. */
export function followChanges(
  client: SanityClient,
  follower: Follower,
  log: Logger,
  timing = TIMING,
) {
  async function tell(id: string | undefined) {
    try {
      await (id ? follower.documentsChanged([id]) : follower.anythingChanged())
    } catch (error) {
      log.error({err: error}, 'A change could not be taken in')
    }
  }
  const subscription = merge(
    heardChanges(client, log, timing),
    foundChanges(client, timing),
  ).subscribe((id) => void tell(id))
  return () => subscription.unsubscribe()
}
