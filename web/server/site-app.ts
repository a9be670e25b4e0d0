import {Hono} from 'hono'
import {isPublicId} from '../../schemas/rules/ids.ts'
import {PageCache} from './cache/page-cache.ts'
import type {ContentOptions} from './content/load-view.ts'
import {pageRoutes} from './http/page-routes.ts'
import {unavailable} from './http/unavailable.ts'
import type {SiteAssets} from './render/built-assets.ts'

export interface SiteOptions extends ContentOptions {
  assets: SiteAssets
}

// Pages read an asset's size from its id, so an upload changes none of them.
const showsOnPages = (id: string) => isPublicId(id) && !/^(image|file)-[0-9a-f]{40}-/.test(id)

/** Everything that a visitor reaches. It knows the content store only through the client. */
export function createSite(options: SiteOptions) {
  const cache = new PageCache(options.now, options.log)
  const app = new Hono()
    .get('/healthz', (context) => context.text('ok', 200, {'cache-control': 'no-store'}))
    .route('/', pageRoutes({...options, cache}))
    .all('*', (context) => context.text('Pages can only be read.', 405, {allow: 'GET, HEAD'}))
    .onError((error, context) => {
      options.log.error({err: error}, `Could not serve ${context.req.path}`)
      return unavailable()
    })

  return {
    app,
    /** Call it with the ids of each write, before the writer is told that it succeeded. */
    documentsChanged: (ids: readonly string[]) => {
      if (ids.some(showsOnPages)) cache.invalidate()
    },
  }
}
