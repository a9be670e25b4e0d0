import type {SanityClient} from '@sanity/client'
import {vi} from 'vitest'
import {FEW} from '../../../../web/server/content/source/outline-keeper.ts'
import {WHOLE_DOCUMENT_QUERY} from '../../../../web/server/content/source/queries.ts'

/** Makes a write too large to be read whole, so that its pages must each ask the store. */
export const BULK = Array.from({length: FEW}, (_, n) => ({_id: `filler${n}`, _type: 'filler'}))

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
