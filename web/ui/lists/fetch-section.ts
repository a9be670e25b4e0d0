import pRetry from 'p-retry'
import {VIEW_PREFIX, type ViewReply} from '../view.ts'

const TIMEOUT_MS = 15_000

async function fetchView(address: string, left: AbortSignal): Promise<ViewReply> {
  const signal = AbortSignal.any([left, AbortSignal.timeout(TIMEOUT_MS)])
  const response = await fetch(VIEW_PREFIX + address, {signal})
  if (!response.ok) throw new Error(`${address} answered ${response.status}`)
  return response.json()
}

/** A section as it is at another query of this page. Undefined if it has gone, or the page has. */
export async function fetchSection(key: string, search: string, signal: AbortSignal) {
  const reply = await pRetry(() => fetchView(location.pathname + search, signal), {
    retries: 3,
    minTimeout: 1000,
    maxTimeout: 30_000,
    shouldRetry: () => navigator.onLine,
    signal,
  })
  if (!('view' in reply) || reply.view.route.type !== 'page') return undefined
  return reply.view.route.sections.find(({_key}) => _key === key)
}
