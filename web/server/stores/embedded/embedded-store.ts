import type {SanityClient} from '@sanity/client'
import {Hono} from 'hono'
import type {Config} from '../../base/config.ts'
import {networkOf, peerAddress} from '../../base/peer-address.ts'
import {type NodeEnv, type Store, type StaffMember} from '../../base/store.ts'
import type {LakeThread} from './lake-thread.ts'
import {privateFilesOf} from './private-files.ts'
import {storedSecret} from './site-secret.ts'

/** The store in this process. It reports a write before acknowledging it, and misses none. */
export const embeddedStore = (
  lake: LakeThread,
  client: SanityClient,
  {config, siteUrl}: {config: Config; siteUrl: string},
): Store => ({
  client,
  assetsUrl: '/lake',
  fetchAsset: (url) => lake.fetch(new Request(siteUrl + url), 'server'),
  privateFiles: privateFilesOf(client, lake.streamAsSite),
  secret: config.siteSecret ?? storedSecret(config.dataDir),
  readOnly: false,
  isStaff: lake.isStaff,
  accounts: {
    list: () => client.request<StaffMember[]>({url: '/accounts/users'}),
    mailLinksWith: lake.mailLinksWith,
  },
  routes: new Hono<NodeEnv>().all('/lake/*', ({req, env}) =>
    lake.fetch(req.raw, networkOf(peerAddress(env.incoming, config.trustedProxies))),
  ),
  follow: ({documentsChanged}) => lake.onCommit(documentsChanged),
})
