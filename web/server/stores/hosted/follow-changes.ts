import type {MutationEvent, SanityClient} from '@sanity/client'
import pLimit from 'p-limit'
import type {Logger} from 'pino'
import {auditTime, buffer, interval, Subject, Subscription, timer} from 'rxjs'
import type {Follower} from '../../base/store.ts'
import {ChangeCheck} from './change-check.ts'
import {changeStream} from './change-stream.ts'

const MINUTE = 60_000

/** Sanity counts requests. `npm run bench -- hosted-idle` adds up what these cost in a month. */
const TIMING = {
  /** Between checks while the stream is open, and while it is not. */
  calmCheckMs: 5 * MINUTE,
  checkMs: MINUTE,
  /** Sanity itself ends a stream after 30 minutes. */
  quietMs: 35 * MINUTE,
  retryMs: 1000,
  /** A transaction comes as one event for each document. Those this close are read together. */
  gatherMs: 100,
  /** How far queries may lag a write. */
  settleMs: 2000,
  /** For what no check can see: an unreported import that kept its documents' old dates. */
  expireMs: 24 * 60 * MINUTE,
}

/** Tells the follower of every write, by anyone, until the returned function is called. */
export function followChanges(
  client: SanityClient,
  follower: Follower,
  log: Logger,
  overrides: Partial<typeof TIMING> = {},
) {
  const timing = {...TIMING, ...overrides}
  const changes = new ChangeCheck(client)
  const inTurn = pLimit(1)
  const distrust = new Subject<void>()
  const written = new Subject<string>()
  const running = new Subscription()
  let nextCheck: Subscription | undefined
  /** Stands for the open connection, if there is one. */
  let connection: object | undefined

  async function tell(ids?: string[]) {
    if (running.closed) return
    try {
      await (ids ? follower.documentsChanged(ids) : follower.anythingChanged())
    } catch (error) {
      log.error({err: error}, 'A change could not be taken in')
    }
  }

  function checkAfter(ms: number, ifMissed: () => void = () => void tell()) {
    nextCheck?.unsubscribe()
    nextCheck = timer(ms).subscribe(() => void inTurn(check, ifMissed))
    running.add(nextCheck)
  }

  async function check(ifMissed: () => void) {
    const asked = connection
    const missed = await changes.missedAny()
    if (missed) ifMissed()
    if (!nextCheck?.closed) return
    if (!asked || !changes.hasMark) return checkAfter(timing.checkMs)
    checkAfter(timing.calmCheckMs, () => {
      void tell()
      if (changes.hasMark && connection === asked) distrust.next()
    })
  }

  function opened() {
    const own = (connection = {})
    if (changes.hasMark) return checkAfter(timing.settleMs)
    void tell()
    // Whatever is written before the first mark is heard, provided that the stream stays open.
    checkAfter(0, () => void (connection === own || tell()))
  }

  function closed() {
    if (connection) checkAfter(timing.checkMs)
    connection = undefined
    if (!changes.hasMark) void tell()
  }

  function changed(event: MutationEvent) {
    changes.hear(event)
    written.next(event.documentId)
    // Queries may not see it yet, and a page refilled now would keep the old text.
    if (event.visibility !== 'query')
      running.add(timer(timing.settleMs).subscribe(() => written.next(event.documentId)))
  }

  checkAfter(timing.checkMs)
  running.add(
    written
      .pipe(buffer(written.pipe(auditTime(timing.gatherMs))))
      .subscribe((ids) => void tell([...new Set(ids)])),
  )
  running.add(interval(timing.expireMs).subscribe(() => void tell()))
  running.add(
    changeStream(client, {...timing, log, distrust}).subscribe((event) => {
      if (event.type === 'mutation') changed(event)
      else if (event.type === 'closed') closed()
      else opened()
    }),
  )
  return () => running.unsubscribe()
}
