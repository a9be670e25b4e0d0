import {useSyncExternalStore} from 'react'

const never = () => () => {}

/** False on the server and while hydrating, so that both render the same. */
export const useHydrated = () =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  )
