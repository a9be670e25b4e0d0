import type {HttpBindings} from '@hono/node-server'
import type {SanityClient} from '@sanity/client'
import {Hono} from 'hono'
import type {Logger} from 'pino'
import type {Config} from './config.ts'
import {peerAddress} from './http/peer-address.ts'
import {staticRoutes} from './http/static-routes.ts'
import {studioRoutes} from './http/studio-routes.ts'
import {readSiteAssets} from './render/built-assets.ts'
import {createSite} from './site-app.ts'

interface ServerOptions {
  config: Config
  distDir: string
  siteUrl: string
  client: SanityClient
  log: Logger
  /** Answers everything under /lake. */
  store: {fetch: (request: Request, peer: {address: string}) => Promise<Response>}
}

/** All that one port serves: the store's API, the built files, the Studio and the site. */
export function createServerApp({config, distDir, siteUrl, client, log, store}: ServerOptions) {
  const {dataset, apiVersion, trustedProxies} = config
  const assets = readSiteAssets(distDir)
  const site = createSite({client, siteUrl, assetsUrl: '/lake', assets, log, now: () => new Date()})
  const app = new Hono<{Bindings: HttpBindings}>()
    .all('/lake/*', ({req, env}) =>
      store.fetch(req.raw, {address: peerAddress(env.incoming, trustedProxies)}),
    )
    .route('/', staticRoutes(distDir))
    .route('/', studioRoutes(distDir, {dataset, apiVersion}))
    .route('/', site.app)
  return {app, site}
}

/** The first render takes hundreds of milliseconds, which no visitor should wait for. */
export async function warmUp(site: ReturnType<typeof createSite>) {
  await site.app.request('/')
}
