import {useEffect, useLayoutEffect, useRef} from 'react'
import {useNavigationType, type Location} from 'react-router-dom'
import {valueAt} from '../../schemas/rules/records.ts'

// Entries that the browser made itself share the key "default", so the address is part of the name.
const entryOf = ({key, pathname, hash}: Location) => `pagewright-scroll-${key}${pathname}${hash}`

/** In the tab's storage, so that Back finds its place after a reload too. */
function positionAt(location: Location, position?: number): number | undefined {
  try {
    if (position !== undefined) sessionStorage.setItem(entryOf(location), String(position))
    const stored = sessionStorage.getItem(entryOf(location))
    return stored ? Number(stored) : undefined
  } catch {
    return undefined
  }
}

function focus(element: HTMLElement | null) {
  if (element && element.tabIndex < 0) element.tabIndex = -1
  element?.focus({preventScroll: true})
}

/** Does what a page load would: scrolls to the top, the anchor or the old place, and moves focus. */
export function useArrival(location: Location, loading: boolean) {
  const navigationType = useNavigationType()
  const latest = useRef(location)
  const arrived = useRef(true)

  useEffect(() => {
    // The browser would restore the old place before its view is back. It still does on a reload.
    const manual = () => (history.scrollRestoration = 'manual')
    const auto = () => (history.scrollRestoration = 'auto')
    manual()
    addEventListener('pageshow', manual)
    addEventListener('pagehide', auto)
    return () => {
      removeEventListener('pageshow', manual)
      removeEventListener('pagehide', auto)
    }
  }, [])

  useLayoutEffect(() => {
    if (latest.current !== location) {
      if (arrived.current) positionAt(latest.current, scrollY)
      // See `wait-off-screen` in the styles.
      document.documentElement.dataset.whole = ''
      latest.current = location
      arrived.current = false
    }
    if (loading || arrived.current) return
    arrived.current = true
    if (navigationType !== 'POP' && valueAt(location.state, 'stay')) return
    const anchored = document.getElementById(location.hash.slice(1))
    if (anchored instanceof HTMLDetailsElement) anchored.open = true
    const saved = navigationType === 'POP' ? positionAt(location) : undefined
    if (saved === undefined && anchored) anchored.scrollIntoView()
    else scrollTo(0, saved ?? 0)
    focus(anchored ?? document.querySelector('main'))
  }, [location, loading, navigationType])
}
