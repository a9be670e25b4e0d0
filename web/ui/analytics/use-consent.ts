import {useState} from 'react'
import {STORAGE} from '../../../schemas/rules/browser-storage.ts'
import {useStored} from '../primitives/use-stored.ts'
import {consentIn} from './consent.ts'

/** The visitor's choice about analytics. `unknown` is the server's answer. */
export function useConsent() {
  const [choice, store] = useStored(STORAGE.consent)
  const [openedAt] = useState(Date.now)
  const consent = choice === undefined ? 'unknown' : consentIn(choice, openedAt)
  return {consent, allow: () => store('granted'), refuse: () => store('denied')} as const
}
