// A choice that this browser remembers, with when it was made.

const CHANGED = 'pagewright:stored'

// Where storage is turned off, a choice lasts until the page is left.
const fallbackFor = (key: string) => `data-${key.replace(/\W/g, '-')}`

export function readStored(key: string) {
  const fallback = document.documentElement.getAttribute(fallbackFor(key))
  try {
    return localStorage.getItem(key) ?? fallback
  } catch {
    return fallback
  }
}

export function store(key: string, value: string) {
  const entry = `${Date.now()} ${value}`
  try {
    localStorage.setItem(key, entry)
  } catch {
    document.documentElement.setAttribute(fallbackFor(key), entry)
  }
  dispatchEvent(new Event(CHANGED))
}

/** Tells of a choice made here, in another tab, or on a page that the visitor has come back from. */
export function onStored(notify: () => void) {
  const listeners = new AbortController()
  for (const event of ['storage', 'pageshow', CHANGED])
    addEventListener(event, notify, {signal: listeners.signal})
  return () => listeners.abort()
}

export function choiceIn(entry: string | null) {
  const [, time, value = ''] = /^(\d+) (.*)$/s.exec(entry ?? '') ?? []
  return time ? {value, at: new Date(Number(time))} : null
}
