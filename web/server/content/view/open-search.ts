import {createScope, type ContentOptions} from '../resolve/create-scope.ts'
import type {Scope} from '../resolve/scope.ts'
import {IndexKeeper} from '../search/index-keeper.ts'
import {createSiteSearch} from '../search/site-search.ts'
import type {OutlineKeeper} from '../source/outline-keeper.ts'
import {Reads} from '../source/reads.ts'
import {loadLanguages} from './settings.ts'
import type {SharedSite} from './shared-site.ts'

/** The search of one process. It reads documents with the settings that visitors' pages have. */
export function openSearch(keeper: OutlineKeeper, sharedSite: SharedSite, options: ContentOptions) {
  async function loadScopes(): Promise<[Scope, ...Scope[]]> {
    const reads = new Reads(keeper, options.now)
    const bare = createScope({...options, reads})
    const {source, timeline} = bare
    const scopeIn = async (language: string) => ({
      ...(await sharedSite(reads, language)).scope,
      source,
      timeline,
    })
    const [first, ...others] = (await loadLanguages(bare)).offered
    return [await scopeIn(first), ...(await Promise.all(others.map(scopeIn)))]
  }
  return createSiteSearch(new IndexKeeper(keeper, loadScopes), options.log)
}
