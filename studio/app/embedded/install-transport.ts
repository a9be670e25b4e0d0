import {LoginKeeper} from './login-keeper.ts'
import {answerOutsideCall, withoutProjectHost} from './outside-calls.ts'
import {mountSignInAgain} from './sign-in-again.tsx'
import {StreamSocket} from './stream-socket.ts'

const API_PATH = /^\/lake\/v[\w-]+\//
const STREAM_PATH = /^\/lake\/v[\w-]+\/data\/(?:listen|live\/events)\//

/** The Studio warns that HTTP/1 will starve its streams, which the socket prevents. */
function snoozeProtocolWarning(): void {
  try {
    sessionStorage.setItem('sanity-studio.network.check.snooze', new Date().toISOString())
  } catch {
    // With storage blocked, the warning shows and nothing else changes.
  }
}

/** Wraps the global `fetch`. Call it once, before the Studio renders. */
export function installEmbeddedTransport(): void {
  const {origin} = location
  const nativeFetch = globalThis.fetch.bind(globalThis)
  const login = new LoginKeeper(nativeFetch)
  const socketUrl = `${origin.replace(/^http/, 'ws')}/lake/streams`
  const socket = new StreamSocket(socketUrl, () => login.holdStreams())

  async function openStream(
    {pathname, search}: URL,
    init: RequestInit | undefined,
  ): Promise<Response> {
    try {
      return await socket.open(
        pathname + search,
        new Headers(init?.headers).get('last-event-id'),
        init?.signal,
      )
    } catch (error) {
      // A script cannot see why a socket was refused, and the Studio must learn of an ended login.
      const probe = await nativeFetch('/lake/v1/users/me', {signal: init?.signal})
      if (probe.status === 401) return probe
      throw error
    }
  }

  globalThis.fetch = async (input, init) => {
    const given = input instanceof Request ? input.url : input.toString()
    const href = withoutProjectHost(given, origin)
    const url = new URL(href, document.baseURI)
    const target = input instanceof Request ? new Request(href, input) : href
    if (url.origin !== origin || !API_PATH.test(url.pathname)) {
      return answerOutsideCall(url) ?? nativeFetch(target, init)
    }
    if (STREAM_PATH.test(url.pathname))
      return login.stream(() => openStream(url, init), init?.signal)
    return login.request(new Request(target, init))
  }
  mountSignInAgain(login)
  snoozeProtocolWarning()
}
