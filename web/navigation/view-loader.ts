import {QueryClient} from '@tanstack/query-core'
import {createContext} from 'react'
import {VIEW_PREFIX, type View, type ViewReply} from '../view.ts'

export type ViewLoader = ReturnType<typeof createViewLoader>

export const ViewLoaderContext = createContext<ViewLoader | undefined>(undefined)

async function fetchView(address: string): Promise<ViewReply> {
  const response = await fetch(VIEW_PREFIX + address)
  if (!response.ok) throw new Error(`${address} answered ${response.status}`)
  return response.json()
}

/** Loads views for navigation in the browser, starting with the one that the server sent. */
export function createViewLoader(build: string, firstAddress: string, first: View) {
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
  cache.setQueryData([firstAddress], {build, view: first})
  const load = (address: string) =>
    cache.query({queryKey: [address], queryFn: () => fetchView(address)})
  // A failed prefetch needs no report: the click that follows tries again.
  return {build, load, prefetch: (address: string) => void load(address).catch(() => {})}
}
