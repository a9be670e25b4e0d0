import {stringAt} from '../../schemas/rules/records.ts'

const POLL_MS = 2000
/** The Studio sends what was typed within a second, so a longer pause means that all is sent. */
const QUIET_MS = 1500

export interface Person {
  id: string
  email: string
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

async function personIn(response: Response): Promise<Person | undefined> {
  const user: unknown = response.ok && (await response.clone().json())
  const [id, email] = [stringAt(user, 'id'), stringAt(user, 'email')]
  return id && email ? {id, email} : undefined
}

/**
 * Told that a login has ended, the Studio leaves the page and drops what is unsaved. So it is never
 * told: its requests wait here, and are sent again once the same person has signed in.
 */
export class LoginKeeper extends EventTarget {
  readonly #fetch: typeof fetch
  readonly #writes = new Set<Promise<unknown>>()
  #person: Person | undefined
  #lastWriteAt = 0
  #recovery: Promise<void> | undefined
  #streamsMayOpen: Promise<void> | undefined
  /** Set while this person must sign in again. A `change` event announces it. */
  lockedOut: Person | undefined

  constructor(nativeFetch: typeof fetch) {
    super()
    this.#fetch = nativeFetch
  }

  async request(request: Request): Promise<Response> {
    const {pathname} = new URL(request.url)
    if (pathname.endsWith('/auth/logout')) this.#person = undefined
    const response = await this.#retrying(() => this.#send(request.clone()), request.signal)
    if (pathname.endsWith('/users/me')) this.#person ??= await personIn(response)
    return response
  }

  /** A stream that reopens makes the Studio reload its document, so waiting edits go first. */
  stream(open: () => Promise<Response>, signal: AbortSignal | null | undefined) {
    return this.#retrying(async () => {
      await this.#streamsMayOpen
      return open()
    }, signal)
  }

  /** Finds out whether the login has ended and, if so, resolves when it is back. */
  check(): Promise<void> {
    if (!this.#recovery) {
      const recovery = this.#recover()
      this.#streamsMayOpen = recovery.then((wasEnded) => (wasEnded ? this.#saved() : undefined))
      this.#recovery = recovery.then(() => void (this.#recovery = undefined))
    }
    return this.#recovery
  }

  async #retrying(send: () => Promise<Response>, signal: AbortSignal | null | undefined) {
    for (;;) {
      if (this.lockedOut) await this.check()
      signal?.throwIfAborted()
      const response = await send()
      if (response.status !== 401 || !this.#person) return response
      await this.check()
    }
  }

  async #send(request: Request): Promise<Response> {
    const sending = this.#fetch(request)
    if (request.method === 'GET') return sending
    this.#writes.add(sending)
    return sending.finally(() => {
      this.#writes.delete(sending)
      this.#lastWriteAt = performance.now()
    })
  }

  #whoAmI() {
    return this.#fetch('/lake/v1/users/me').catch(() => undefined)
  }

  async #recover(): Promise<boolean> {
    // A change of one's own password ends the login a moment before its reply brings the new one.
    await Promise.allSettled(this.#writes)
    if ((await this.#whoAmI())?.status !== 401 || !this.#person) return false
    const {id} = this.#person
    this.#announce(this.#person)
    for (;;) {
      await pause(POLL_MS)
      const response = await this.#whoAmI()
      if (response && (await personIn(response).catch(() => undefined))?.id === id) break
    }
    this.#announce(undefined)
    return true
  }

  async #saved(): Promise<void> {
    const since = performance.now()
    const isQuiet = () => performance.now() - Math.max(since, this.#lastWriteAt) > QUIET_MS
    while (this.#writes.size > 0 || !isQuiet()) await pause(100)
  }

  #announce(lockedOut: Person | undefined): void {
    this.lockedOut = lockedOut
    this.dispatchEvent(new Event('change'))
  }
}
