import {startTransition, useEffect, useState} from 'react'
import {SLOTS_PATH, type Availability} from '../../../schemas/booking/defaults.ts'

async function fetchAvailability(path: string, signal: AbortSignal): Promise<Availability> {
  const response = await fetch(path, {signal})
  if (!response.ok) throw new Error(`The free times answered ${response.status}`)
  return response.json()
}

/** What is free now. It is fetched again after each attempt, and when the visitor comes back. */
export function useAvailability(sending: boolean, path = SLOTS_PATH) {
  const [known, setKnown] = useState<Availability | 'failed'>()

  useEffect(() => {
    if (sending) return undefined
    const requests = new AbortController()
    const {signal} = requests
    const refresh = () =>
      void fetchAvailability(path, signal).then(
        (found) => startTransition(() => setKnown(found)),
        () => signal.aborted || setKnown((last) => last ?? 'failed'),
      )
    refresh()
    for (const type of ['focus', 'pageshow', 'online']) addEventListener(type, refresh, {signal})
    return () => requests.abort()
  }, [sending, path])

  return {availability: known === 'failed' ? undefined : known, failed: known === 'failed'}
}
