import {useSyncExternalStore} from 'react'

const CHANGED = 'pagewright:stored'

// Where storage is turned off, a choice lasts until the page is left.
const fallbackOf = (key: string) =>
  document.documentElement.getAttribute(`data-${key.replace(/\W/g, '-')}`)

function read(key: string) {
  try {
    return localStorage.getItem(key) ?? fallbackOf(key)
  } catch {
    return fallbackOf(key)
  }
}

function subscribe(notify: () => void) {
  const listeners = new AbortController()
  for (const event of ['storage', CHANGED])
    addEventListener(event, notify, {signal: listeners.signal})
  return () => listeners.abort()
}

/** A choice that this browser remembers, with when it was made. Undefined on the server. */
export function useStored(key: string) {
  const stored = useSyncExternalStore(
    subscribe,
    () => read(key),
    () => undefined,
  )
  const [, time, value = ''] = /^(\d+) (.*)$/s.exec(stored ?? '') ?? []

  function store(next: string) {
    const entry = `${Date.now()} ${next}`
    try {
      localStorage.setItem(key, entry)
    } catch {
      document.documentElement.setAttribute(`data-${key.replace(/\W/g, '-')}`, entry)
    }
    dispatchEvent(new Event(CHANGED))
  }

  const choice = time ? {value, at: new Date(Number(time))} : null
  return [stored === undefined ? undefined : choice, store] as const
}
