import {useEffect, useRef} from 'react'

/** Closes a `<details>` on Escape, and when a click or the focus goes elsewhere. */
export function useDismiss() {
  const ref = useRef<HTMLDetailsElement>(null)

  useEffect(() => {
    const details = ref.current
    if (!details) return undefined
    const listeners = new AbortController()
    const {signal} = listeners
    const closeIfOutside = ({target}: Event) => {
      if (target instanceof Node && !details.contains(target)) details.open = false
    }
    const closeOnEscape = (event: KeyboardEvent) => {
      if (event.key !== 'Escape' || !details.open) return
      event.preventDefault()
      details.open = false
      details.querySelector('summary')?.focus()
    }
    // Not on pointerdown or focusin: on a phone, closing then moves the link under the finger.
    addEventListener('click', closeIfOutside, {signal})
    addEventListener('keyup', closeIfOutside, {signal})
    addEventListener('keydown', closeOnEscape, {signal})
    return () => listeners.abort()
  }, [])

  return ref
}
