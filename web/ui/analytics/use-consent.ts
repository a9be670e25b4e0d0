import {useState} from 'react'
import {STORAGE} from '../../../schemas/rules/browser-storage.ts'
import {useStored} from '../primitives/use-stored.ts'

const YEAR_MS = 365 * 24 * 3_600_000

/** The visitor's choice about analytics, which lasts a year. `unknown` is the server's answer. */
export function useConsent() {
  const [stored, store] = useStored(STORAGE.consent)
  const [openedAt] = useState(Date.now)
  const isFresh = stored && openedAt - stored.at.getTime() < YEAR_MS
  const chosen = stored?.value === 'granted' ? 'granted' : 'denied'
  const consent = stored === undefined ? 'unknown' : isFresh ? chosen : 'unasked'
  return {consent, allow: () => store('granted'), refuse: () => store('denied')} as const
}
