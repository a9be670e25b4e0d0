import type {ClientConfig, SanityClient} from '@sanity/client'
import {Hono} from 'hono'
import type {Config} from '../base/config.ts'
import {networkOf, peerAddress} from '../base/peer-address.ts'
import {storedSecret} from './site-secret.ts'
import type {Follower, NodeEnv, Store} from '../base/store.ts'

interface Lake {
  /** Answers everything under /lake. */
  fetch: (request: Request, peer: {address: string}) => Promise<Response>
  createClient: (config: ClientConfig) => SanityClient
  userOf: (request: Request) => object | undefined
  onCommit: (listener: Follower['documentsChanged']) => () => void
}

/** The store in this process. It reports a write before acknowledging it, and misses none. */
export const embeddedStore = (lake: Lake, config: Config, siteUrl: string): Store => ({
  client: lake.createClient({apiVersion: config.apiVersion, perspective: 'published'}),
  assetsUrl: '/lake',
  fetchAsset: (url) => lake.fetch(new Request(siteUrl + url), {address: 'server'}),
  secret: config.siteSecret ?? storedSecret(config.dataDir),
  readOnly: false,
  isStaff: (request) => Boolean(lake.userOf(request)),
  routes: new Hono<NodeEnv>().all('/lake/*', ({req, env}) =>
    lake.fetch(req.raw, {address: networkOf(peerAddress(env.incoming, config.trustedProxies))}),
  ),
  follow: ({documentsChanged}) => lake.onCommit(documentsChanged),
})
