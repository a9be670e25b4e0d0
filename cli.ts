// The commands. Here the folders meet: the store, the site and the seed know nothing of each other.
import {Command, Option} from 'commander'
import {addAuditCommand} from './seed/datasets/commands/audit-command.ts'
import {addDoctorCommand} from './seed/datasets/commands/doctor-command.ts'
import {addExportCommand} from './seed/datasets/commands/export-command.ts'
import {addImportCommand} from './seed/datasets/commands/import-command.ts'
import {addSeedCommand} from './seed/datasets/commands/seed-command.ts'
import {starterOption} from './seed/datasets/commands/starter-option.ts'
import {addStatsCommand} from './seed/datasets/commands/stats-command.ts'
import {addValidateCommand} from './seed/datasets/commands/validate-command.ts'
import type {InitOptions} from './seed/project/init-project.ts'
import {DEFAULT_STARTER, STARTER_NAMES, type StarterName} from './seed/starters/names.ts'
import {addAccountCommands} from './studio/lake/cli/account-commands.ts'
import {addBackupCommands} from './studio/lake/cli/backup-commands.ts'
import {connectToLake} from './studio/lake/cli/connect.ts'
import {messageOf} from './studio/lake/lake-error.ts'
import {DISK_FULL, isOutOfRoom} from './studio/lake/storage/full-disk.ts'
import {readConfig, type Config} from './web/server/base/config.ts'
import {loadEnvFile} from './web/server/base/env-file.ts'
import {createLog} from './web/server/base/log.ts'
import {
  home,
  isCheckout,
  loadConfig,
  loadModel,
  loadSeedSetup,
  NO_PROJECT,
  project,
} from './installation.ts'
import {start} from './start.ts'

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
addStatsCommand(program, connect)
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
