import {setTimeout as sleep} from 'node:timers/promises'
import type {HonoRequest} from 'hono'
import {LRUCache} from 'lru-cache'
import type {Logger} from 'pino'
import type {Reply} from './reply.ts'

const MAX_BYTES = 128 * 1024 * 1024

// Values of Cache-Status, from RFC 9211.
export const HIT = 'Pagewright; hit'
const LAST_GOOD_COPY = 'Pagewright; hit; detail=stale'
const MISS = 'Pagewright; fwd=uri-miss'
const REFILLED = 'Pagewright; fwd=stale'

/** Records what a reply is made from, while it is made. */
export interface Trace {
  /** False once any of that has changed. */
  isFresh: () => boolean
}

export interface Filled {
  reply: Reply
  isWorthKeeping?: boolean
}

interface Served {
  reply: Reply
  cacheStatus: string
}

interface Entry {
  reply: Reply
  trace: Trace
  shrunk: boolean
}

export const respondWith = ({reply, cacheStatus}: Served, request: HonoRequest) =>
  reply.respond((name) => request.header(name), cacheStatus)

/** Keeps rendered replies. A stale one is refilled when asked for, and sent only if that fails. */
export class PageCache<Reads extends Trace> {
  readonly #entries = new LRUCache<string, Entry>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({reply}) => reply.size,
  })
  readonly #filling = new Map<string, {trace: Trace; served: Promise<Served>}>()
  readonly #startTrace: () => Reads
  readonly #log: Logger
  readonly #patienceMs: number | undefined
  #shrinking = false

  /** With `patienceMs`, a stale reply is also sent while its refill takes longer than that. */
  constructor(startTrace: () => Reads, log: Logger, patienceMs?: number) {
    this.#startTrace = startTrace
    this.#log = log
    this.#patienceMs = patienceMs
  }

  fresh(key: string): Reply | undefined {
    const entry = this.#entries.get(key)
    if (!entry?.trace.isFresh()) return undefined
    if (!entry.shrunk && !this.#shrinking) void this.#shrink(entry)
    return entry.reply
  }

  get(key: string, fill: (reads: Reads) => Promise<Filled>): Served | Promise<Served> {
    const fresh = this.fresh(key)
    if (fresh) return {reply: fresh, cacheStatus: HIT}
    // A refill that a write has overtaken is of no use to whoever asks after that write.
    const underWay = this.#filling.get(key)
    if (underWay?.trace.isFresh()) return underWay.served

    const stale = this.#entries.peek(key)?.reply
    const trace = this.#startTrace()
    const refilled = this.#refill(key, trace, fill(trace))
    const served = stale
      ? this.unlessSlow(refilled, {reply: stale, cacheStatus: LAST_GOOD_COPY})
      : refilled
    this.#filling.set(key, {trace, served})
    return served
  }

  /** What `fresh` gives, or else the last value once a visitor has waited long enough. */
  unlessSlow<T>(fresh: Promise<T>, last: T): Promise<T> {
    if (this.#patienceMs === undefined) return fresh
    return Promise.race([fresh, sleep(this.#patienceMs, last, {ref: false})])
  }

  async #refill(key: string, trace: Trace, filling: Promise<Filled>): Promise<Served> {
    const isLatest = () => this.#filling.get(key)?.trace === trace
    const cacheStatus = this.#entries.has(key) ? REFILLED : MISS
    try {
      const {reply, isWorthKeeping} = await filling
      if (isLatest() && isWorthKeeping) this.#entries.set(key, {reply, trace, shrunk: false})
      else if (isLatest()) this.#entries.delete(key)
      return {reply, cacheStatus}
    } catch (error) {
      const stale = this.#entries.get(key)
      if (!stale) throw error
      this.#log.error({err: error}, `Could not refresh ${key}, so its last good copy was sent`)
      return {reply: stale.reply, cacheStatus: LAST_GOOD_COPY}
    } finally {
      if (isLatest()) this.#filling.delete(key)
    }
  }

  /** One at a time, and only for a page that was asked for twice: files share the thread pool. */
  async #shrink(entry: Entry) {
    entry.shrunk = true
    this.#shrinking = true
    await entry.reply.shrink().catch((error: unknown) => this.#log.error({err: error}))
    this.#shrinking = false
  }
}
