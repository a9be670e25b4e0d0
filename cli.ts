// Where the folders meet: the store, the site and the seed know nothing of each other.
// Whatever is slow to load is imported where it is used, so that the store's thread starts early.
import {existsSync} from 'node:fs'
import {join} from 'node:path'
import {Command, Option} from 'commander'
import type {Logger} from 'pino'
import {SINGLETON_IDS} from './schemas/rules/ids.ts'
import {CONFIG_FILE, SOURCE_FOLDER} from './schemas/rules/project-layout.ts'
import {addAuditCommand} from './seed/datasets/commands/audit-command.ts'
import {addDoctorCommand} from './seed/datasets/commands/doctor-command.ts'
import {addExportCommand} from './seed/datasets/commands/export-command.ts'
import {addImportCommand} from './seed/datasets/commands/import-command.ts'
import {addSeedCommand} from './seed/datasets/commands/seed-command.ts'
import {starterOption} from './seed/datasets/commands/starter-option.ts'
import {addValidateCommand} from './seed/datasets/commands/validate-command.ts'
import {seedIfNew} from './seed/datasets/load/seed-dataset.ts'
import type {InitOptions} from './seed/project/init-project.ts'
import {DEFAULT_STARTER, STARTER_NAMES, type StarterName} from './seed/starters/names.ts'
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

// This file runs as dist/server/cli.js, of the package or of a project. The launcher says where each is.
const distDir = join(import.meta.dirname, '..')
const {PAGEWRIGHT_HOME: home = join(distDir, '..'), PAGEWRIGHT_PROJECT: project} = process.env
const isCheckout = existsSync(join(home, 'package-lock.json'))

const loadConfig = async () => (await import('#config')).default

async function loadModel() {
  const {createModel} = await import('./schemas/model/model.ts')
  return createModel(await loadConfig())
}

const loadSeedSetup = async () => ({
  model: await loadModel(),
  usual: (await loadConfig()).starter,
  startersDir: join(home, 'seed/starters'),
})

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

const NO_PROJECT = `There is no ${CONFIG_FILE} here. "pagewright init" writes one. "pagewright start" needs none.`

async function start({dev, starter}: {dev?: boolean; starter?: StarterName}) {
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

/** For the commands that manage the embedded store itself. `instead` says where that is done. */
function embeddedConfig(instead: string) {
  const config = readConfig(process.env)
  if (!config.hosted) return config
  throw new Error(
    `This command is for the embedded store, and SANITY_PROJECT_ID is set. ${instead}`,
  )
}

function connectEmbedded(config: Config, savesMemory?: boolean) {
  const {dataDir, backupDir, dataset, deadlines} = config
  const [siteUrl, log] = [config.siteUrlFor(config.port), createLog(config.logLevel)]
  return connectToLake({dataDir, backupDir, dataset, deadlines, siteUrl, log, savesMemory})
}

/** A client of whichever store is configured. */
async function connect({savesMemory = false} = {}) {
  const config = readConfig(process.env)
  if (!config.hosted) return connectEmbedded(config, savesMemory)
  const {createHostedClient} = await import('./web/server/stores/hosted/client.ts')
  return {client: createHostedClient(config.hosted), close: () => Promise.resolve()}
}

const program = new Command('pagewright')
  .description('A page builder: one server for the site, its Studio and its content.')
  .showHelpAfterError()
program
  .command('start')
  .description('serve the site and the Studio')
  .addOption(starterOption('what a new dataset begins as'))
  .addOption(new Option('--dev').hideHelp())
  .action(start)
program
  .command('init')
  .description('make this folder a project, for sections, collections and a look of your own')
  .addOption(starterOption('what its dataset begins as').default(DEFAULT_STARTER))
  .option('--no-install', 'write the files, and leave `npm install` to you')
  .action(async (options: InitOptions) => {
    const {initProject} = await import('./seed/project/init-project.ts')
    initProject(process.cwd(), home, options)
  })
program
  .command('dev')
  .description('serve a project, and reload it as its files change')
  .addOption(starterOption('what a new dataset begins as'))
  .action((options: {starter?: StarterName}) => start({...options, dev: true}))
// The launcher has built it by the time that this runs.
program
  .command('build')
  .description('build a project into dist/, which is all of it that a server needs')
  .action(() => {
    if (!project && !isCheckout) throw new Error(NO_PROJECT)
    console.log('dist/ is up to date.')
  })
program.command('check', {hidden: true}).action(async () => {
  const {checkConfig} = await import('./web/server/app/check-config.ts')
  checkConfig(await loadConfig(), STARTER_NAMES)
  // A project's code may have opened a connection.
  process.exit(0)
})
addSeedCommand(program, connect, loadSeedSetup)
addImportCommand(program, connect, loadModel, () => readConfig(process.env).dataDir)
addExportCommand(program, connect)
addValidateCommand(program, connect, loadModel)
addDoctorCommand(program, connect, () => readConfig(process.env))
addAuditCommand(program, connect, loadModel, () => {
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
