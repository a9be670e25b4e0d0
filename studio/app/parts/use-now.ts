import {useEffect, useState} from 'react'

const TICK_MS = 5000

/** The time, kept up to date for a view that is left open. */
export function useNow() {
  const [now, setNow] = useState(() => new Date())
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), TICK_MS)
    return () => clearInterval(timer)
  }, [])
  return now
}
