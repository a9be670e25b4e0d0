import {useToast} from '@sanity/ui/toast'
import {useState} from 'react'
import {reasonOf} from './use-loaded.ts'

/** Runs a change, and says how it went. */
export function useAttempt() {
  const {push} = useToast()
  const [busy, setBusy] = useState(false)

  async function attempt(done: string, change: () => Promise<unknown>): Promise<void> {
    setBusy(true)
    try {
      await change()
      push({id: 'attempt', status: 'success', title: done, closable: true})
    } catch (error) {
      const description = reasonOf(error)
      push({
        id: 'attempt',
        status: 'error',
        title: 'Nothing was changed',
        description,
        closable: true,
      })
    } finally {
      setBusy(false)
    }
  }

  return {attempt, busy}
}
