import type {SanityClient} from '@sanity/client'
import {vi} from 'vitest'
import {WHOLE_DOCUMENT_QUERY} from '../../../../web/server/content/source/queries.ts'

/** Holds back the store's answers about a page's own document, so that a write can overtake them. */
export function holdPages(client: SanityClient) {
  const fetch = client.fetch.bind(client)
  const [asked, released] = [Promise.withResolvers(), Promise.withResolvers()]
  let count = 0
  const spy = vi.spyOn(client, 'fetch').mockImplementation(async (query, ...rest) => {
    const answer = await fetch(query, ...rest)
    if (query !== WHOLE_DOCUMENT_QUERY) return answer
    count += 1
    asked.resolve()
    return released.promise.then(() => answer)
  })
  return {
    asked: asked.promise,
    /** Lets later answers through. */
    stop: () => spy.mockRestore(),
    /** Lets all through, and says how many were held. */
    release() {
      spy.mockRestore()
      released.resolve()
      return count
    },
  }
}
