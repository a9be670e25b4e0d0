import {useToast, type ToastParams} from '@sanity/ui/toast'
import {useRef, useState} from 'react'
import {wasRefused} from '../data/write-once.ts'
import {reasonOf} from './use-loaded.ts'

const UNANSWERED = {
  title: 'The store did not answer',
  description: 'It may have been saved all the same. Trying again is safe.',
}
/** Sanity UI removes a toast that is pushed again with this duration. */
const AT_ONCE = 0.01

/** Each outcome replaces the last under a new id, or the last one's timer could dismiss it unread. */
function useOutcome() {
  const {push} = useToast()
  const last = useRef<string>(undefined)
  return (outcome: ToastParams) => {
    if (last.current) push({id: last.current, duration: AT_ONCE})
    last.current = push({closable: true, ...outcome})
  }
}

/**
 * Runs one change at a time, and says truly how it went. Resolves to true if it succeeded.
 * `refused` is the title for a change that was certainly not made.
 */
export function useAttempt(refused = 'Nothing was changed') {
  const say = useOutcome()
  const [busy, setBusy] = useState(false)
  // A button learns of `busy` too late for a double click.
  const isUnderway = useRef(false)

  async function attempt(done: string, change: () => Promise<unknown>) {
    if (isUnderway.current) return false
    isUnderway.current = true
    setBusy(true)
    try {
      await change()
      say({status: 'success', title: done, duration: 4000})
      return true
    } catch (error) {
      const words = wasRefused(error) ? {title: refused, description: reasonOf(error)} : UNANSWERED
      say({status: 'error', duration: 30_000, ...words})
      return false
    } finally {
      isUnderway.current = false
      setBusy(false)
    }
  }
  return {attempt, busy}
}
