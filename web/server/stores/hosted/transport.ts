import {setTimeout as sleep} from 'node:timers/promises'
import pRetry from 'p-retry'
import pThrottle from 'p-throttle'

/** Sanity allows an IP address 25 mutations and 25 uploads a second, and a mutation 4 MB. */
const WRITE_INTERVAL_MS = 50
const LARGEST_MUTATION_BYTES = 4_000_000
const RETRIES = 5
const FIRST_DELAY_MS = 250
const LONGEST_DELAY_MS = 60_000

const WRITE_PATH = /\/(data\/(mutate|actions)|assets\/(images|files))\//

class TooManyRequests extends Error {
  readonly waitMs: number

  constructor({headers}: Response) {
    super('Too many requests')
    this.waitMs = Math.min(LONGEST_DELAY_MS, Number(headers.get('retry-after')) * 1000)
  }
}

function checkSize(body: RequestInit['body']) {
  const bytes = typeof body === 'string' ? Buffer.byteLength(body) : 0
  if (bytes > LARGEST_MUTATION_BYTES)
    throw new Error(
      `Hosted Sanity takes at most 4,000,000 bytes in one write, and this is ${bytes}.`,
    )
}

/**
 * A `fetch` that keeps writes to hosted Sanity's limits. The client retries only reads. A write is
 * sent again after a 429 alone, since after any other failure it may have been applied.
 */
export function createTransport() {
  const send = pThrottle({limit: 1, interval: WRITE_INTERVAL_MS, strict: true})(
    (url: string, init: RequestInit) => fetch(url, init),
  )

  return async (url: string, init: RequestInit = {}): Promise<Response> => {
    if (init.method !== 'POST' || !WRITE_PATH.test(new URL(url).pathname)) return fetch(url, init)
    if (!new Headers(init.headers).has('authorization'))
      throw new Error('Writing to hosted Sanity needs SANITY_TOKEN, with the Editor role.')
    checkSize(init.body)
    const signal = init.signal ?? undefined
    // A stream could be sent only once.
    const isStream = init.body instanceof ReadableStream
    const body = isStream ? await new Response(init.body).arrayBuffer() : init.body
    async function attempt(number: number) {
      const response = await send(url, {...init, body})
      if (response.status !== 429 || number > RETRIES) return response
      await response.arrayBuffer()
      throw new TooManyRequests(response)
    }
    return pRetry(attempt, {
      retries: RETRIES,
      minTimeout: FIRST_DELAY_MS,
      signal,
      async shouldRetry({error, retryDelay}) {
        if (!(error instanceof TooManyRequests)) return false
        if (error.waitMs > retryDelay) await sleep(error.waitMs - retryDelay, undefined, {signal})
        return true
      },
    })
  }
}
