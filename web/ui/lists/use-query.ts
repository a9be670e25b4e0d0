import {use, useSyncExternalStore, type MouseEvent} from 'react'
import {isPlainClick, PreviewRouter} from '../navigation/preview-router.ts'
import {QUERY_EVENT} from './query-event.ts'

function subscribe(notify: () => void) {
  const listeners = new AbortController()
  for (const event of ['popstate', QUERY_EVENT])
    addEventListener(event, notify, {signal: listeners.signal})
  return () => listeners.abort()
}

/** The query that the server rendered this page for. */
export const loadedQuery = () =>
  new URL(performance.getEntriesByType('navigation')[0]?.name ?? location.href).search

/** The address's query, and ways to change it that keep the page, its scroll position and focus. */
export function useQuery() {
  const router = use(PreviewRouter)
  // The preview fetches each new address by itself.
  const query = useSyncExternalStore(
    subscribe,
    () => (router ? undefined : location.search),
    () => undefined,
  )

  /** A list may also stand away from its own page, as in a shared draft. Its links then load that. */
  const isAway = (address: string) =>
    !router && new URL(address, location.href).pathname !== location.pathname

  function go(address: string, {replace = false} = {}) {
    const {href} = new URL(address, location.href)
    if (router) void router.navigate(address, {replace, state: {stay: true}})
    else if (isAway(address)) location.assign(href)
    else {
      history[replace || href === location.href ? 'replaceState' : 'pushState'](null, '', href)
      dispatchEvent(new Event(QUERY_EVENT))
    }
  }

  /** Follows a link, or goes to an address that is more up to date than the link's. */
  function follow(event: MouseEvent<HTMLAnchorElement>, address?: string) {
    if (!isPlainClick(event)) return
    event.preventDefault()
    const {pathname, search, hash} = event.currentTarget
    go(address ?? pathname.slice(router?.prefix.length) + search + hash)
  }

  return {query, go, follow, isAway}
}
