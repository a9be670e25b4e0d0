import {Hono} from 'hono'
import type {Logger} from 'pino'
import {QUOTA_SPENT} from '../../../../schemas/rules/store-errors.ts'
import type {HostedConfig} from '../../base/config.ts'
import {keyFor} from '../../base/keys.ts'
import {unavailable} from '../../base/plain-page.ts'
import type {NodeEnv, Store} from '../../base/store.ts'
import {assetsUrlOf, fetchAsset} from './assets.ts'
import {createHostedClient} from './client.ts'
import {followChanges} from './follow-changes.ts'
import {createPreviewPass, noPreview} from './preview-pass.ts'

const TIMEOUT_MS = 8000
const PACE = {patienceMs: 1500, longestSleepMs: 6 * 3_600_000, countsEveryMs: 20 * 60_000}

/** The server's token is what reads private pages, so without it no link can be called invalid. */
const withoutToken = () =>
  new Hono<NodeEnv>().all('/my/*', () => unavailable()).route('/', noPreview())

interface HostedOptions {
  siteUrl: string
  siteSecret: string | undefined
  log: Logger
}

/** Hosted Sanity. Nothing is kept on this machine, so any number of processes can serve one site. */
export function hostedStore(
  hosted: HostedConfig,
  {siteUrl, siteSecret, log}: HostedOptions,
): Store {
  const {token} = hosted
  let lastStatus = 0
  const client = createHostedClient(
    hosted,
    {perspective: 'published', timeout: TIMEOUT_MS, maxRetries: 2},
    (status) => (lastStatus = status),
  )
  // Every process has the token, so they agree on a secret without being given one.
  const secret = siteSecret ?? keyFor(token ?? '', 'site secret')
  const pass = token && createPreviewPass({client, secret, siteUrl, log, now: () => new Date()})
  return {
    client,
    assetsUrl: assetsUrlOf(hosted),
    fetchAsset,
    secret,
    readOnly: !token,
    isStaff: pass ? pass.isHeldBy : () => false,
    routes: pass ? pass.routes : withoutToken(),
    problem: () => (lastStatus === QUOTA_SPENT.status ? QUOTA_SPENT.advice : undefined),
    follow: (follower) => followChanges(client, follower, log),
    pace: PACE,
  }
}
