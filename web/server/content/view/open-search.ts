import {createScope, type ContentOptions} from '../resolve/create-scope.ts'
import {IndexKeeper} from '../search/index-keeper.ts'
import {createSiteSearch} from '../search/site-search.ts'
import type {OutlineKeeper} from '../source/outline-keeper.ts'
import {Reads} from '../source/reads.ts'
import type {SharedSite} from './shared-site.ts'

/** The search of one process. It reads documents with the settings that visitors' pages have. */
export function openSearch(keeper: OutlineKeeper, sharedSite: SharedSite, options: ContentOptions) {
  async function loadScope() {
    const reads = new Reads(keeper, options.now)
    const {source, timeline} = createScope({...options, reads})
    return {...(await sharedSite(reads)).scope, source, timeline}
  }
  return createSiteSearch(new IndexKeeper(keeper, loadScope), options.log)
}
