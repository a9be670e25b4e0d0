import {createScope, type ContentOptions} from '../resolve/create-scope.ts'
import type {Scope} from '../resolve/scope.ts'
import type {Reads} from '../source/reads.ts'
import {loadSite} from './site.ts'

export type SharedSite = (reads: Reads, language: string) => ReturnType<typeof loadSite>

/** Settings and menus are the same for every page of a language, so they are resolved once until they change. */
export function createSharedSite(options: ContentOptions): SharedSite {
  const byLanguage = new Map<string, {reads: Reads; loading: ReturnType<typeof loadSite>}>()
  return (page, language) => {
    let kept = byLanguage.get(language)
    if (!kept?.reads.isFresh()) {
      const reads = page.fork()
      kept = {reads, loading: loadSite(createScope({...options, reads}), options, () => language)}
      byLanguage.set(language, kept)
      kept.loading.catch(() => byLanguage.delete(language))
    }
    page.include(kept.reads)
    return kept.loading
  }
}

/** The scope of a visitor's page in a language, for work that makes no page. */
export async function scopeIn(
  language: string,
  sharedSite: SharedSite,
  options: ContentOptions & {reads: Reads},
): Promise<Scope> {
  const {source, timeline} = createScope(options)
  return {...(await sharedSite(options.reads, language)).scope, source, timeline}
}
