import {useSyncExternalStore} from 'react'
import {choiceIn, onStored, readStored, store} from './stored.ts'

/** A choice that this browser remembers, with when it was made. Undefined on the server. */
export function useStored(key: string) {
  const entry = useSyncExternalStore(
    onStored,
    () => readStored(key),
    () => undefined,
  )
  const choice = entry === undefined ? undefined : choiceIn(entry)
  return [choice, (value: string) => store(key, value)] as const
}
