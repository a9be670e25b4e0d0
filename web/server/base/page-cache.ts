import {setTimeout as sleep} from 'node:timers/promises'
import {LRUCache} from 'lru-cache'
import type {Logger} from 'pino'
import type {Reply} from './reply.ts'

const MAX_BYTES = 128 * 1024 * 1024

export interface Filled {
  reply: Reply
  /** The moment at which it goes stale by itself. Left out for a reply that is not worth keeping. */
  validUntil?: number
}

interface Entry {
  reply: Reply
  validUntil: number
  generation: number
  shrunk: boolean
}

/** Keeps rendered replies. A stale one is refilled when asked for, and sent only if that fails. */
export class PageCache {
  readonly #entries = new LRUCache<string, Entry>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({reply}) => reply.size,
  })
  readonly #filling = new Map<string, Promise<Reply>>()
  readonly #now: () => Date
  readonly #log: Logger
  readonly #patienceMs: number | undefined
  #generation = 0
  #shrinking = false

  /** With `patienceMs`, a stale reply is also sent while its refill takes longer than that. */
  constructor(now: () => Date, log: Logger, patienceMs?: number) {
    this.#patienceMs = patienceMs
    this.#now = now
    this.#log = log
  }

  /** Rises with each write to published content. */
  get generation() {
    return this.#generation
  }

  /** Makes every entry stale, and every refill that is under way too. */
  invalidate() {
    this.#generation += 1
    this.#filling.clear()
  }

  fresh(key: string): Reply | undefined {
    const entry = this.#entries.get(key)
    if (entry?.generation !== this.#generation || this.#now().getTime() >= entry.validUntil)
      return undefined
    if (!entry.shrunk && !this.#shrinking) void this.#shrink(entry)
    return entry.reply
  }

  get(key: string, fill: () => Promise<Filled>): Reply | Promise<Reply> {
    const fresh = this.fresh(key)
    if (fresh) return fresh
    const entry = this.#entries.peek(key)
    let filling = this.#filling.get(key)
    if (!filling) {
      filling = this.#refill(key, fill)
      if (entry) filling = this.unlessSlow(filling, entry.reply)
      this.#filling.set(key, filling)
    }
    return filling
  }

  /** What `fresh` gives, or else the last value once a visitor has waited long enough. */
  unlessSlow<T>(fresh: Promise<T>, last: T): Promise<T> {
    if (this.#patienceMs === undefined) return fresh
    return Promise.race([fresh, sleep(this.#patienceMs, last, {ref: false})])
  }

  async #refill(key: string, fill: () => Promise<Filled>): Promise<Reply> {
    const generation = this.#generation
    try {
      const {reply, validUntil} = await fill()
      const superseded = (this.#entries.peek(key)?.generation ?? 0) > generation
      if (superseded) return reply
      if (validUntil === undefined) this.#entries.delete(key)
      else this.#entries.set(key, {reply, validUntil, generation, shrunk: false})
      return reply
    } catch (error) {
      const stale = this.#entries.get(key)
      if (!stale) throw error
      this.#log.error({err: error}, `Could not refresh ${key}, so its last good copy was sent`)
      return stale.reply
    } finally {
      if (generation === this.#generation) this.#filling.delete(key)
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
