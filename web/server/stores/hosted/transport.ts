import {setTimeout as sleep} from 'node:timers/promises'

/** Sanity allows an IP address 25 mutations and 25 uploads a second, and a mutation 4 MB. */
const WRITE_INTERVAL_MS = 50
const LARGEST_MUTATION_BYTES = 4_000_000
const RETRIES = 5
const FIRST_DELAY_MS = 250
const LONGEST_DELAY_MS = 60_000

const WRITE_PATH = /\/(data\/(mutate|actions)|assets\/(images|files))\//

function delayAfter({headers}: Response, attempt: number) {
  const asked = Number(headers.get('retry-after')) * 1000
  return Math.min(LONGEST_DELAY_MS, asked || FIRST_DELAY_MS * 2 ** attempt)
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
  let nextWriteAt = 0

  async function takeTurn(signal: AbortSignal | undefined) {
    const wait = Math.max(0, nextWriteAt - performance.now())
    nextWriteAt = performance.now() + wait + WRITE_INTERVAL_MS
    if (wait > 0) await sleep(wait, undefined, {signal})
  }

  return async (url: string, init: RequestInit = {}): Promise<Response> => {
    if (init.method !== 'POST' || !WRITE_PATH.test(new URL(url).pathname)) return fetch(url, init)
    if (!new Headers(init.headers).has('authorization'))
      throw new Error('Writing to hosted Sanity needs SANITY_TOKEN, with the Editor role.')
    checkSize(init.body)
    const signal = init.signal ?? undefined
    // A stream could be sent only once.
    const isStream = init.body instanceof ReadableStream
    const body = isStream ? await new Response(init.body).arrayBuffer() : init.body
    for (let attempt = 0; ; attempt++) {
      await takeTurn(signal)
      const response = await fetch(url, {...init, body})
      if (response.status !== 429 || attempt === RETRIES) return response
      await response.arrayBuffer()
      await sleep(delayAfter(response, attempt), undefined, {signal})
    }
  }
}
