import {useEffect, useLayoutEffect, useRef} from 'react'
import {useNavigationType, type Location} from 'react-router-dom'
import {valueAt} from '../../../schemas/rules/records.ts'
import {keepPlace, returnToPlace} from '../page/place.ts'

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
    const listeners = new AbortController()
    const {signal} = listeners
    manual()
    addEventListener('pageshow', manual, {signal})
    addEventListener('pagehide', auto, {signal})
    keepPlace(() => arrived.current, signal)
    return () => listeners.abort()
  }, [])

  useLayoutEffect(() => {
    if (latest.current !== location) {
      latest.current = location
      arrived.current = false
    }
    if (loading || arrived.current) return
    arrived.current = true
    if (navigationType !== 'POP' && valueAt(location.state, 'stay')) return
    const anchored = document.getElementById(location.hash.slice(1))
    if (anchored instanceof HTMLDetailsElement) anchored.open = true
    const hasReturned = navigationType === 'POP' && returnToPlace()
    if (!hasReturned && anchored) anchored.scrollIntoView()
    else if (!hasReturned) scrollTo(0, 0)
    focus(anchored ?? document.querySelector('main'))
  }, [location, loading, navigationType])
}
