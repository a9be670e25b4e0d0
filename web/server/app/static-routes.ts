import {join} from 'node:path'
import {serveStatic} from '@hono/node-server/serve-static'
import {Hono} from 'hono'
import {
  readSiteAssets,
  readStudioAssets,
  SITE_ASSETS,
  STUDIO_ASSETS,
  type Build,
} from '../render/built-assets.ts'
import {NO_STORE} from '../base/headers.ts'

const HASHED_FILE = ':file{[\\w.-]+-[\\w-]{8}\\.\\w+}'

/** The built scripts, styles and fonts. A file's name holds its hash, so it never changes. */
function staticRoutes(distDir: string) {
  const routes = new Hono()
  for (const [prefix, folder] of Object.entries({
    [SITE_ASSETS]: 'site',
    [STUDIO_ASSETS]: 'studio',
  })) {
    const files = serveStatic({
      root: join(distDir, folder),
      rewriteRequestPath: (path) => path.slice(prefix.length - 1),
      precompressed: true,
    })
    routes.get(prefix + HASHED_FILE, (context, next) => {
      context.header('cache-control', 'public, max-age=31536000, immutable')
      context.header('x-content-type-options', 'nosniff')
      return files(context, next)
    })
    routes.get(`${prefix}*`, (context) => context.text('No such file.', 404, NO_STORE))
  }
  return routes
}

export const readBuild = (distDir: string): Build => ({
  site: readSiteAssets(distDir),
  studio: readStudioAssets(distDir),
  routes: staticRoutes(distDir),
})
