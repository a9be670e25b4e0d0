import type {SanityClient} from '@sanity/client'
import type {PageCache} from '../../base/page-cache.ts'
import {createSource, type Source} from './source.ts'

/** A query may hold the time, so a source that lasted would grow. */
const MOST_USES = 200

interface SharedOptions {
  client: SanityClient
  assetsUrl: string
  cache: PageCache
}

export type WithSource = <T>(work: (source: Source) => Promise<T>) => Promise<T>

/**
 * Settings and menus are half of a page's queries, and the same for every page. This lends a source
 * that remembers its answers until the next publish, or until one fails.
 */
export function createSharedSource({client, assetsUrl, cache}: SharedOptions): WithSource {
  let kept: {generation: number; source: Source; uses: number} | undefined
  return async (work) => {
    if (kept?.generation !== cache.generation || kept.uses >= MOST_USES)
      kept = {generation: cache.generation, source: createSource(client, assetsUrl), uses: 0}
    kept.uses += 1
    try {
      return await work(kept.source)
    } catch (error) {
      kept = undefined
      throw error
    }
  }
}
