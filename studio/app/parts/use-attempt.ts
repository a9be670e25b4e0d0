import {useToast} from '@sanity/ui/toast'
import {useState} from 'react'
import {reasonOf} from './use-loaded.ts'

/** Runs a change, and says how it went. Resolves to true if it succeeded. */
export function useAttempt() {
  const {push} = useToast()
  const [busy, setBusy] = useState(false)

  async function attempt(done: string, change: () => Promise<unknown>) {
    setBusy(true)
    try {
      await change()
      push({id: 'attempt', status: 'success', title: done, duration: 2500})
      return true
    } catch (error) {
      const description = reasonOf(error)
      push({
        id: 'attempt',
        status: 'error',
        title: 'Nothing was changed',
        description,
        closable: true,
      })
      return false
    } finally {
      setBusy(false)
    }
  }

  return {attempt, busy}
}
