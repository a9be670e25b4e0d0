import {LRUCache} from 'lru-cache'

/** Counts uses of each key in a window that starts with its first use. */
export class RateLimit {
  readonly #windows = new LRUCache<string, {count: number; endsAt: number}>({max: 10_000})
  readonly #most: number
  readonly #windowMs: number
  readonly #now: () => Date

  constructor(most: number, windowMs: number, now: () => Date) {
    this.#most = most
    this.#windowMs = windowMs
    this.#now = now
  }

  #current(key: string) {
    const time = this.#now().getTime()
    const window = this.#windows.get(key)
    return window && window.endsAt > time ? window : {count: 0, endsAt: time + this.#windowMs}
  }

  /** Zero while the key is within its limit. */
  secondsToWait(key: string): number {
    const {count, endsAt} = this.#current(key)
    return count < this.#most ? 0 : Math.ceil((endsAt - this.#now().getTime()) / 1000)
  }

  count(key: string, uses = 1): void {
    const window = this.#current(key)
    this.#windows.set(key, {...window, count: Math.max(0, window.count + uses)})
  }
}
