import {createScope, type ContentOptions} from '../resolve/create-scope.ts'
import type {Scope} from '../resolve/scope.ts'
import {IndexKeeper} from '../search/index-keeper.ts'
import {createSiteSearch} from '../search/site-search.ts'
import type {OutlineKeeper} from '../source/outline-keeper.ts'
import {Reads} from '../source/reads.ts'
import {loadLanguages} from './settings.ts'
import {scopeIn, type SharedSite} from './shared-site.ts'

/** The search of one process. It reads documents with the settings that visitors' pages have. */
export function openSearch(keeper: OutlineKeeper, sharedSite: SharedSite, options: ContentOptions) {
  async function loadScopes(): Promise<[Scope, ...Scope[]]> {
    const reads = new Reads(keeper, options.now)
    const load = (language: string) => scopeIn(language, sharedSite, {...options, reads})
    const [first, ...others] = (await loadLanguages(createScope({...options, reads}))).offered
    return [await load(first), ...(await Promise.all(others.map(load)))]
  }
  return createSiteSearch(new IndexKeeper(keeper, loadScopes), options.log)
}
