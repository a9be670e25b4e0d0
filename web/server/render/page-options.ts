import type {PageCache} from '../base/page-cache.ts'
import type {ContentOptions} from '../content/resolve/create-scope.ts'
import type {Reads} from '../content/source/reads.ts'
import type {SiteAssets} from './built-assets.ts'
import type {SiteModel} from './site-model.ts'

/** What a route needs to turn a path into HTML, and keep it. */
export interface PageOptions extends ContentOptions {
  cache: PageCache<Reads>
  assets: SiteAssets
  model: SiteModel
}
