import {useEffect, useLayoutEffect, useRef} from 'react'
import {useNavigationType, type Location} from 'react-router-dom'
import {valueAt} from '../../schemas/rules/records.ts'

// Entries that the browser made itself share the key "default", so the address is part of the name.
const entryOf = ({key, pathname, hash}: Location) => key + pathname + hash

function focus(element: HTMLElement | null) {
  if (element && element.tabIndex < 0) element.tabIndex = -1
  element?.focus({preventScroll: true})
}

/** Does what a page load would: scrolls to the top, the anchor or the old place, and moves focus. */
export function useArrival(location: Location, loading: boolean) {
  const navigationType = useNavigationType()
  const shown = useRef(location)
  const positions = useRef(new Map<string, number>())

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
    const previous = shown.current
    if (previous === location) return
    positions.current.set(entryOf(previous), scrollY)
  }, [location])

  useLayoutEffect(() => {
    if (loading || shown.current === location) return
    shown.current = location
    if (navigationType !== 'POP' && valueAt(location.state, 'stay')) return
    const anchored = document.getElementById(location.hash.slice(1))
    if (anchored instanceof HTMLDetailsElement) anchored.open = true
    const saved = navigationType === 'POP' ? positions.current.get(entryOf(location)) : undefined
    if (saved === undefined && anchored) anchored.scrollIntoView()
    else scrollTo(0, saved ?? 0)
    focus(anchored ?? document.querySelector('main'))
  }, [location, loading, navigationType])
}
