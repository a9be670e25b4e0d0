import {Hono, type Context} from 'hono'
import type {Logger} from 'pino'
import {startAddressHistory} from '../addresses/start-address-history.ts'
import type {Config} from '../base/config.ts'
import {startCalendars} from '../calendars/start-calendars.ts'
import type {ContentOptions} from '../content/resolve/create-scope.ts'
import {peerAddress} from '../base/peer-address.ts'
import {startPublishHooks} from '../hooks/publish-hooks.ts'
import type {SiteModel} from '../render/site-model.ts'
import {studioRoutes} from './studio-routes.ts'
import {startOutbox} from '../inbox/outbox/start-outbox.ts'
import {startRetention} from '../inbox/retention/start-retention.ts'
import {startScheduler} from '../schedule/start-scheduler.ts'
import type {Build} from '../render/built-assets.ts'
import {createSite} from './site-app.ts'
import type {Follower, NodeEnv, Store} from '../base/store.ts'
import {linkMail} from '../inbox/mail/link-mail.ts'
import {startReviews} from '../review/start-reviews.ts'

const COUNTS_EVERY_MS = 20_000

export interface ServerOptions {
  config: Config
  model: SiteModel
  build: Build
  /** The built script of the thread that makes a page's files. */
  filesScript?: string
  /** And of the one that reads hosts' calendars. */
  calendarScript?: string
  siteUrl: string
  store: Store
  log: Logger
}

async function startWorkers(
  config: Config,
  content: ContentOptions & {model: SiteModel},
  {readOnly, pace, fetchAsset, accounts}: Store,
) {
  const hooks = startPublishHooks(content)
  if (readOnly) return [hooks]
  const mail = {...content, fetchAsset, accounts}
  if (config.smtp) await accounts?.mailLinksWith(linkMail(config.smtp, mail))
  return [
    hooks,
    startOutbox(config, mail, pace?.longestSleepMs),
    startReviews(content, Boolean(config.smtp)),
    startRetention(content),
    // First, so that a rename which is due finds the old address written down.
    await startAddressHistory(content),
    await startScheduler(content, pace?.longestSleepMs),
  ]
}

/** All that one process does: the store's routes, the built files, the Studio, the site and its mail. */
export async function startServerApp(options: ServerOptions) {
  const {config, model, build, filesScript, siteUrl, store, log} = options
  const {dataset, apiVersion, trustedProxies, analyticsId, hosted} = config
  const {client, assetsUrl, secret, fetchAsset, isStaff, privateFiles} = store
  const content = {model, client, siteUrl, assetsUrl, log, analyticsId, now: () => new Date()}
  const calendars = store.readOnly
    ? undefined
    : startCalendars({...content, ...config.calendars, secret, script: options.calendarScript})
  const site = createSite({
    ...content,
    assets: {...build.site, imageOrigin: URL.parse(assetsUrl)?.origin},
    secret,
    addressOf: ({env}: Context<NodeEnv>) => peerAddress(env.incoming, trustedProxies),
    fetchAsset,
    privateFiles,
    filesScript,
    isStaff,
    refreshBusy: calendars?.refreshBusy,
    storeProblem: store.problem,
    patienceMs: store.pace?.patienceMs,
    counting: store.readOnly ? undefined : {everyMs: store.pace?.countsEveryMs ?? COUNTS_EVERY_MS},
    unstored: store.readOnly ? {backend: config.formsBackend} : undefined,
  })
  const workers = [
    ...(await startWorkers(config, content, store)),
    ...(calendars ? [calendars] : []),
  ]
  const followers: Follower[] = [site, ...workers]
  const stopFollowing = store.follow({
    async documentsChanged(ids) {
      await Promise.all(followers.map(async (each) => each.documentsChanged(ids)))
    },
    anythingChanged: () => followers.forEach((each) => each.anythingChanged()),
  })

  // This renders the first page, which takes hundreds of milliseconds that no visitor should wait.
  await site.app.request('/healthz')

  const studio = studioRoutes(build.studio, () => ({
    pageKinds: site.pageKinds(),
    keepsStatistics: site.keepsStatistics(),
    dataset,
    apiVersion,
    siteUrl,
    listsFormerPaths: store.readOnly,
    sendsMail: Boolean(config.smtp) && !store.readOnly,
    // Named one by one, since this goes to browsers and the token must not.
    hosted: hosted && {projectId: hosted.projectId, apiHost: hosted.apiHost},
  }))
  const app = new Hono<NodeEnv>()
    .route('/', store.routes)
    .route('/', build.routes)
    .route('/', studio)
    .route('/', site.app)
  return {
    fetch: app.fetch,
    sendCached: site.sendCached,
    async stop() {
      stopFollowing()
      await Promise.all([site, ...workers].map(async (each) => each.stop()))
    },
  }
}
