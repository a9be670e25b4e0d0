import {createScope, type ContentOptions} from '../resolve/create-scope.ts'
import type {Reads} from '../source/reads.ts'
import {loadSite} from './site.ts'

export type SharedSite = (reads: Reads) => ReturnType<typeof loadSite>

/** Settings and menus are the same for every page, so they are resolved once until they change. */
export function createSharedSite(options: ContentOptions): SharedSite {
  let kept: {reads: Reads; loading: ReturnType<typeof loadSite>} | undefined
  return (page) => {
    if (!kept?.reads.isFresh()) {
      const reads = page.fork()
      kept = {reads, loading: loadSite(createScope({...options, reads}), options)}
      kept.loading.catch(() => (kept = undefined))
    }
    page.include(kept.reads)
    return kept.loading
  }
}
