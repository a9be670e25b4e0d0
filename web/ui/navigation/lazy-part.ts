import {lazy, type ComponentType} from 'react'

/**
 * A component in a chunk of its own. If the chunk cannot be fetched, the server's HTML stays as it
 * is, which works without it; after navigating in the browser there is none, so that is fetched.
 */
export const lazyPart = <Props>(load: () => Promise<ComponentType<Props>>) =>
  lazy(async () => {
    try {
      return {default: await load()}
    } catch (error) {
      if (import.meta.env.SSR) throw error
      if (performance.getEntriesByType('navigation')[0]?.name !== location.href) location.reload()
      return new Promise<never>(() => {})
    }
  })
