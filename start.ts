// `pagewright start`: opens a store, and serves the site from it until a signal comes.
// Whatever is slow to load is imported where it is used, so that the store's thread starts early.
import {join} from 'node:path'
import type {Logger} from 'pino'
import {SINGLETON_IDS} from './schemas/rules/ids.ts'
import {SOURCE_FOLDER} from './schemas/rules/project-layout.ts'
import {seedIfNew} from './seed/datasets/load/seed-dataset.ts'
import {STARTER_NAMES, type StarterName} from './seed/starters/names.ts'
import type {StoreThreadSettings} from './store-thread.ts'
import {readConfig, type Config, type HostedConfig} from './web/server/base/config.ts'
import {embeddedStore} from './web/server/stores/embedded/embedded-store.ts'
import {startLakeThread} from './web/server/stores/embedded/lake-thread.ts'
import {listen, type Listener} from './web/server/app/listen.ts'
import {createLog} from './web/server/base/log.ts'
import type {Store} from './web/server/base/store.ts'
import {
  distDir,
  home,
  isCheckout,
  loadConfig,
  loadSeedSetup,
  NO_PROJECT,
  project,
} from './installation.ts'

// Enquiries go to the email address in the settings, which a writer must not be able to divert.
const editorsOnly = [SINGLETON_IDS.siteSettings]

const EXPOSED_PASSWORD =
  'Warning: the password in SMTP_URL is sent in clear if the mail server has no STARTTLS. Add ?requireTLS=true.'

const NOTHING_LOST = 'Every write that it acknowledged is on disk. Start Pagewright again.'

interface Place {
  config: Config
  siteUrl: string
  listener: Listener
  log: Logger
}

async function openEmbedded({config, siteUrl, listener}: Place, starter?: StarterName) {
  const {dataDir, backupDir, dataset, deadlines, apiVersion, logLevel} = config
  const settings: StoreThreadSettings = {
    dataDir,
    backupDir,
    dataset,
    deadlines,
    siteUrl,
    logLevel,
    editorsOnly,
  }
  const lake = startLakeThread(join(distDir, 'server/store-thread.js'), settings)
  // Before any query, so that a store which cannot be opened says why in its own words.
  const [link, {createLakeClient}] = await Promise.all([
    lake.setupLink(),
    import('./studio/lake/lake-client.ts'),
  ])
  // In this process no request can hang on a network, and a timer for each is not free.
  const client = createLakeClient(
    {origin: new URL(siteUrl).origin, dataset, send: lake.fetchAsSite},
    {apiVersion, perspective: 'published', timeout: 0},
  )
  const store = embeddedStore(lake, client, {config, siteUrl})
  const seeding = await seedIfNew(client, {...(await loadSeedSetup()), starter})
  if (seeding) console.log(seeding)
  listener.serveSockets('/lake/', lake.upgrade)
  await lake.announce(listener.localUrl)
  const notes = link ? [`Create the administrator with this one-time link:\n  ${link}`] : []
  return {store, notes, close: lake.close, crashed: lake.ended}
}

async function openHosted(hosted: HostedConfig, {config, siteUrl, log}: Place) {
  const {hostedStore} = await import('./web/server/stores/hosted/hosted-store.ts')
  const {checkAccess} = await import('./web/server/stores/hosted/check-access.ts')
  const store = hostedStore(hosted, {siteUrl, siteSecret: config.siteSecret, log})
  return {
    store,
    notes: await checkAccess(store.client),
    close: () => Promise.resolve(),
    crashed: undefined,
  }
}

/** Returns the function that starts it, so that its code loads while the store opens. */
async function loadApp({listener, ...place}: Place, fromSource?: boolean) {
  if (fromSource) {
    const {startDevApp} = await import('./web/server/app/dev/start-dev-app.ts')
    const folders = {root: project ? join(project, SOURCE_FOLDER) : home, project}
    return (store: Store) => startDevApp({...place, store}, folders, listener, STARTER_NAMES)
  }
  const {startServerApp} = await import('./web/server/app/server-app.ts')
  const {readBuild} = await import('./web/server/app/static-routes.ts')
  const {createSiteModel} = await import('./web/server/render/site-model.ts')
  const model = createSiteModel(await loadConfig())
  const filesScript = join(distDir, 'server/files-thread.js')
  const calendarScript = join(distDir, 'server/calendar-thread.js')
  return (store: Store) =>
    startServerApp({...place, model, store, build: readBuild(distDir), filesScript, calendarScript})
}

/** The caches may have missed the last commit, so the whole process must start afresh. */
async function exitAfterCrash(error: Error, {listener, log}: Place) {
  log.fatal({err: error}, "The store's thread crashed")
  await listener.drain()
  console.error(`pagewright: The store stopped: ${error.message}\n${NOTHING_LOST}`)
  process.exit(1)
}

export async function start({dev, starter}: {dev?: boolean; starter?: StarterName}) {
  if (dev && !project && !isCheckout) throw new Error(NO_PROJECT)
  const config = readConfig(process.env)
  const log = createLog(config.logLevel)
  const listener = await listen(config.host, config.port)
  const siteUrl = config.siteUrlFor(listener.port)
  const place = {config, siteUrl, listener, log}
  const [{store, notes, close, crashed}, startApp, {getRequestListener}] = await Promise.all([
    config.hosted ? openHosted(config.hosted, place) : openEmbedded(place, starter),
    loadApp(place, dev),
    import('@hono/node-server'),
  ])
  void crashed?.then((error) => exitAfterCrash(error, place))

  const app = await startApp(store)
  const route = getRequestListener(app.fetch)
  listener.serve(
    (request, response) => app.sendCached(request, response) || route(request, response),
  )

  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve))
  if (config.hosted && starter)
    notes.push(`A hosted dataset is seeded by: pagewright seed --starter ${starter}`)
  if (config.smtp?.mayExposePassword) notes.push(EXPOSED_PASSWORD)
  const below = notes.map((note) => `\n  ${note}\n`).join('')
  console.log(`\n  Site    ${siteUrl}\n  Studio  ${siteUrl}/studio\n${below}`)

  await stopped
  await listener.drain()
  await app.stop()
  await close()
  process.exit(0)
}
