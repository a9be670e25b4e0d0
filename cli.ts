// Where the folders meet: the store, the site and the seed know nothing of each other.
// Whatever is slow to load is imported where it is used, so that the store's thread starts early.
import {join} from 'node:path'
import {Command, Option} from 'commander'
import type {Logger} from 'pino'
import {SINGLETON_IDS} from './schemas/rules/ids.ts'
import {addAuditCommand} from './seed/datasets/commands/audit-command.ts'
import {addDoctorCommand} from './seed/datasets/commands/doctor-command.ts'
import {addExportCommand} from './seed/datasets/commands/export-command.ts'
import {addImportCommand} from './seed/datasets/commands/import-command.ts'
import {addSeedCommand} from './seed/datasets/commands/seed-command.ts'
import {addValidateCommand} from './seed/datasets/commands/validate-command.ts'
import {seedIfNew} from './seed/datasets/load/seed-dataset.ts'
import {addAccountCommands} from './studio/lake/cli/account-commands.ts'
import {addBackupCommands} from './studio/lake/cli/backup-commands.ts'
import {connectToLake} from './studio/lake/cli/connect.ts'
import {messageOf} from './studio/lake/lake-error.ts'
import {DISK_FULL, isOutOfRoom} from './studio/lake/storage/full-disk.ts'
import type {StoreThreadSettings} from './store-thread.ts'
import {readConfig, type Config, type HostedConfig} from './web/server/base/config.ts'
import {loadEnvFile} from './web/server/base/env-file.ts'
import {embeddedStore} from './web/server/stores/embedded/embedded-store.ts'
import {startLakeThread} from './web/server/stores/embedded/lake-thread.ts'
import {listen, type Listener} from './web/server/app/listen.ts'
import {createLog} from './web/server/base/log.ts'
import type {Store} from './web/server/base/store.ts'

// This file runs as dist/server/cli.js.
const distDir = join(import.meta.dirname, '..')
const picturesDir = join(distDir, '../seed/starters/agency/pictures')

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

async function openEmbedded({config, siteUrl, listener}: Place) {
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
  if (await seedIfNew(client, picturesDir))
    console.log('Seeded a new dataset with the sample site.')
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
    return (store: Store) => startDevApp({...place, store}, join(distDir, '..'), listener)
  }
  const {startServerApp} = await import('./web/server/app/server-app.ts')
  const {readBuild} = await import('./web/server/app/static-routes.ts')
  const filesScript = join(distDir, 'server/files-thread.js')
  return (store: Store) => startServerApp({...place, store, build: readBuild(distDir), filesScript})
}

/** The caches may have missed the last commit, so the whole process must start afresh. */
async function exitAfterCrash(error: Error, {listener, log}: Place) {
  log.fatal({err: error}, "The store's thread crashed")
  await listener.drain()
  console.error(`pagewright: The store stopped: ${error.message}\n${NOTHING_LOST}`)
  process.exit(1)
}

async function start({dev}: {dev?: boolean}) {
  const config = readConfig(process.env)
  const log = createLog(config.logLevel)
  const listener = await listen(config.host, config.port)
  const siteUrl = config.siteUrlFor(listener.port)
  const place = {config, siteUrl, listener, log}
  const [{store, notes, close, crashed}, startApp, {getRequestListener}] = await Promise.all([
    config.hosted ? openHosted(config.hosted, place) : openEmbedded(place),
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
  if (config.smtp?.mayExposePassword) notes.push(EXPOSED_PASSWORD)
  const below = notes.map((note) => `\n  ${note}\n`).join('')
  console.log(`\n  Site    ${siteUrl}\n  Studio  ${siteUrl}/studio\n${below}`)

  await stopped
  await listener.drain()
  await app.stop()
  await close()
  process.exit(0)
}

/** For the commands that manage the embedded store itself. `instead` says where that is done. */
function embeddedConfig(instead: string) {
  const config = readConfig(process.env)
  if (!config.hosted) return config
  throw new Error(
    `This command is for the embedded store, and SANITY_PROJECT_ID is set. ${instead}`,
  )
}

function connectEmbedded(config: Config) {
  const {dataDir, backupDir, dataset, deadlines} = config
  const [siteUrl, log] = [config.siteUrlFor(config.port), createLog(config.logLevel)]
  return connectToLake({dataDir, backupDir, dataset, deadlines, siteUrl, log})
}

/** A client of whichever store is configured. */
async function connect() {
  const config = readConfig(process.env)
  if (!config.hosted) return connectEmbedded(config)
  const {createHostedClient} = await import('./web/server/stores/hosted/client.ts')
  return {client: createHostedClient(config.hosted), close: () => Promise.resolve()}
}

const program = new Command('pagewright')
  .description('A page builder: one server for the site, its Studio and its content.')
  .showHelpAfterError()
program
  .command('start')
  .description('serve the site and the Studio')
  // For `npm run dev`. An installed package has no source to run.
  .addOption(new Option('--dev').hideHelp())
  .action(start)
addSeedCommand(program, connect, picturesDir)
addImportCommand(program, connect)
addExportCommand(program, connect)
addValidateCommand(program, connect)
addDoctorCommand(program, connect, () => readConfig(process.env))
addAuditCommand(program, connect, () => {
  const {port, siteUrlFor, smtp} = readConfig(process.env)
  return {siteUrl: siteUrlFor(port), sendsMail: Boolean(smtp)}
})
addAccountCommands(program, () =>
  connectEmbedded(embeddedConfig('Manage people and tokens at https://www.sanity.io/manage.')),
)
addBackupCommands(program, () => embeddedConfig('Use `export` and `import` there.'))

try {
  loadEnvFile('.env', process.env)
  await program.parseAsync()
} catch (error) {
  console.error(`pagewright: ${isOutOfRoom(error) ? `${DISK_FULL} ` : ''}${messageOf(error)}`)
  process.exit(1)
}
