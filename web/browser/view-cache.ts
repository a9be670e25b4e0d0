import {QueryClient} from '@tanstack/query-core'
import {VIEW_PREFIX, type ViewReply} from '../ui/view.ts'

const TIMEOUT_MS = 15_000

async function fetchView(address: string): Promise<ViewReply> {
  const response = await fetch(VIEW_PREFIX + address, {signal: AbortSignal.timeout(TIMEOUT_MS)})
  if (!response.ok) throw new Error(`${address} answered ${response.status}`)
  return response.json()
}

/** Fetches views with retries, and keeps them for a while. */
export function createViewCache(first: {address: string; reply: ViewReply; at: number}) {
  const cache = new QueryClient({
    defaultOptions: {
      queries: {
        retry: 3,
        retryDelay: (attempt) => Math.min(1000 * 2 ** attempt, 30_000),
        staleTime: 30_000,
        gcTime: 5 * 60_000,
        networkMode: 'always',
      },
    },
  })
  // Retries pause in a hidden tab, and only a mounted client resumes them.
  cache.mount()
  cache.setQueryData([first.address], first.reply, {updatedAt: first.at})
  return (address: string) => cache.query({queryKey: [address], queryFn: () => fetchView(address)})
}
