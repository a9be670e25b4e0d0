import type {HttpBindings} from '@hono/node-server'
import type {SanityClient} from '@sanity/client'
import {Hono, type Context} from 'hono'
import type {Logger} from 'pino'
import type {Config} from './config.ts'
import {peerAddress} from './http/peer-address.ts'
import {staticRoutes} from './http/static-routes.ts'
import {studioRoutes} from './http/studio-routes.ts'
import {startOutbox} from './outbox/start-outbox.ts'
import {startScheduler} from './publishing/start-scheduler.ts'
import {readSiteAssets} from './render/built-assets.ts'
import {createSite} from './site-app.ts'
import {storedSecret} from './site-secret.ts'

interface ServerOptions {
  config: Config
  distDir: string
  siteUrl: string
  client: SanityClient
  log: Logger
  store: {
    /** Answers everything under /lake. */
    fetch: (request: Request, peer: {address: string}) => Promise<Response>
    userOf: (request: Request) => object | undefined
    onCommit: (listener: (ids: readonly string[]) => void) => unknown
  }
}

type NodeEnv = {Bindings: HttpBindings}

/** All that one process does: the store's API, the built files, the Studio, the site and its mail. */
export async function startServerApp({
  config,
  distDir,
  siteUrl,
  client,
  log,
  store,
}: ServerOptions) {
  const {dataset, apiVersion, trustedProxies, analyticsId} = config
  const content = {client, siteUrl, assetsUrl: '/lake', log, analyticsId, now: () => new Date()}
  const addressOf = ({env}: Context<NodeEnv>) => peerAddress(env.incoming, trustedProxies)
  const secret = config.siteSecret ?? storedSecret(config.dataDir)
  const fetchAsset = (url: string) => store.fetch(new Request(siteUrl + url), {address: 'server'})
  const isStaff = (request: Request) => Boolean(store.userOf(request))
  const site = createSite({
    ...content,
    assets: readSiteAssets(distDir),
    secret,
    addressOf,
    fetchAsset,
    isStaff,
  })
  const outbox = startOutbox(config, content)
  const scheduler = await startScheduler(content)
  store.onCommit(scheduler.documentsChanged)
  store.onCommit(site.documentsChanged)
  store.onCommit(outbox.documentsChanged)

  // The first render takes hundreds of milliseconds, which no visitor should wait for.
  await site.app.request('/')

  const app = new Hono<NodeEnv>()
    .all('/lake/*', (context) => store.fetch(context.req.raw, {address: addressOf(context)}))
    .route('/', staticRoutes(distDir))
    .route(
      '/',
      studioRoutes(distDir, {dataset, apiVersion, siteUrl, sendsMail: Boolean(config.smtp)}),
    )
    .route('/', site.app)
  return {fetch: app.fetch, stop: () => Promise.all([outbox.stop(), scheduler.stop()])}
}
