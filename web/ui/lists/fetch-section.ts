import {VIEW_PREFIX, type ViewReply} from '../view.ts'

const TIMEOUT_MS = 15_000
const RETRY_DELAYS_MS = [1000, 2000, 4000]

async function fetchView(address: string, left: AbortSignal): Promise<ViewReply> {
  const signal = AbortSignal.any([left, AbortSignal.timeout(TIMEOUT_MS)])
  const response = await fetch(VIEW_PREFIX + address, {signal})
  if (!response.ok) throw new Error(`${address} answered ${response.status}`)
  return response.json()
}

// A library for this would take the blog over its script budget.
async function fetchPatiently(address: string, signal: AbortSignal) {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await fetchView(address, signal)
    } catch (error) {
      if (signal.aborted || !navigator.onLine) throw error
      await new Promise((resolve) => setTimeout(resolve, delay))
    }
  }
  return fetchView(address, signal)
}

/** A section as it is at another query of this page. Undefined if it has gone, or the page has. */
export async function fetchSection(key: string, search: string, signal: AbortSignal) {
  const reply = await fetchPatiently(location.pathname + search, signal)
  if (!('view' in reply) || !('sections' in reply.view.route)) return undefined
  return reply.view.route.sections.find(({_key}) => _key === key)
}
