import {stringAt} from '../../../schemas/rules/records.ts'
import {pause, PendingEdits} from './pending-edits.ts'

const EDIT_PATH = /\/data\/(?:actions|mutate)\//
const POLL_MS = 2000

export interface Person {
  id: string
  email: string
}

/** A request that times out while it waits must fail then, so that the Studio sends it afresh. */
const unlessAborted = (waiting: Promise<void>, signal: AbortSignal | null | undefined) =>
  new Promise<void>((resolve, reject) => {
    signal?.throwIfAborted()
    signal?.addEventListener('abort', () => reject(signal.reason))
    waiting.then(resolve, reject)
  })

async function personIn(response: Response): Promise<Person | undefined> {
  const user: unknown = response.ok && (await response.clone().json())
  const [id, email] = [stringAt(user, 'id'), stringAt(user, 'email')]
  return id && email ? {id, email} : undefined
}

/** A Studio that starts signed out would tell the other tabs so, and they would drop their edits. */
function leaveToSignIn(): Promise<never> {
  location.replace(`/lake/auth/login?${new URLSearchParams({origin: location.href})}`)
  return new Promise(() => {})
}

/**
 * Told that a login has ended, the Studio leaves the page and drops what is unsaved. So it is never
 * told: its requests wait here, and are sent again once the same person has signed in.
 */
export class LoginKeeper extends EventTarget {
  readonly #fetch: typeof fetch
  readonly edits = new PendingEdits()
  readonly #writes = new Set<Promise<unknown>>()
  #person: Person | undefined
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
    if (pathname.endsWith('/auth/logout')) return this.#signOut(request)
    const sending = this.#retrying(() => this.#send(request.clone()), request.signal)
    const response = await (EDIT_PATH.test(pathname) ? this.edits.track(sending) : sending)
    if (!pathname.endsWith('/users/me')) return response
    if (response.status === 401) return leaveToSignIn()
    this.#person ??= await personIn(response)
    return response
  }

  /** A stream that reopens makes the Studio reload its document, so waiting edits go first. */
  stream(open: () => Promise<Response>, signal: AbortSignal | null | undefined) {
    return this.#retrying(async () => {
      await this.#streamsMayOpen
      return open()
    }, signal)
  }

  /**
   * An ended login ends its streams, and without them the form takes no keys. So the Studio hears
   * of that only when the person is back and all that they typed has been sent.
   */
  async holdStreams(): Promise<void> {
    await this.#check()
    await this.#streamsMayOpen
  }

  /** Finds out whether the login has ended and, if so, resolves when it is back. */
  #check(): Promise<void> {
    if (!this.#recovery) {
      const recovery = this.#recover()
      this.#streamsMayOpen = recovery.then((wasEnded) =>
        wasEnded ? this.edits.allSent() : undefined,
      )
      this.#recovery = recovery.then(() => void (this.#recovery = undefined))
    }
    return this.#recovery
  }

  /** Left to itself, the Studio may stop at Sanity's own page, which says that the login broke. */
  async #signOut(request: Request): Promise<Response> {
    this.#person = undefined
    const response = await this.#fetch(request)
    return response.ok ? leaveToSignIn() : response
  }

  async #retrying(send: () => Promise<Response>, signal: AbortSignal | null | undefined) {
    for (;;) {
      if (this.lockedOut) await unlessAborted(this.#check(), signal)
      const response = await send()
      if (response.status !== 401 || !this.#person) return response
      await unlessAborted(this.#check(), signal)
    }
  }

  async #send(request: Request): Promise<Response> {
    const sending = this.#fetch(request)
    if (request.method === 'GET') return sending
    this.#writes.add(sending)
    return sending.finally(() => this.#writes.delete(sending))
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

  #announce(lockedOut: Person | undefined): void {
    this.lockedOut = lockedOut
    this.dispatchEvent(new Event('change'))
  }
}
