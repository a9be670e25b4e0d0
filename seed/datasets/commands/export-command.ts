import type {Command} from 'commander'
import type {ExportOptions} from '../export/export-dataset.ts'
import {tally} from '../tally.ts'
import {withDataset, type Connect} from './connection.ts'
import {DRY_RUN, printList} from './listing.ts'

export function addExportCommand(program: Command, connect: Connect) {
  program
    .command('export')
    .description("write the dataset in the format of Sanity's own export")
    .argument('<file>', "a .tar.gz, or an .ndjson without the assets' files")
    .option(
      '--leads',
      "include leads, bookings, subscribers, mail, statistics and the Inbox's settings",
    )
    .option('--no-drafts', 'leave drafts out')
    .option('--overwrite', 'replace the file if it exists')
    .option('--dry-run', 'say what it would hold, and write nothing')
    .action(async (file: string, options: ExportOptions) => {
      const {exportDataset} = await import('../export/export-dataset.ts')
      const {types, assets, isArchive, leftOut, lostAssets} = await withDataset(
        connect,
        (client, progress) => exportDataset(client, file, {...options, progress}),
      )
      printList('Documents', tally(types), {all: true, count: types.length})
      console.log(`Assets${isArchive ? '' : ', by address only'}: ${assets}`)
      const {leads, drafts, system} = leftOut
      if (leads > 0)
        console.log(`Inbox and statistics documents left out (--leads includes them): ${leads}`)
      if (drafts > 0) console.log(`Drafts left out: ${drafts}`)
      if (system > 0) console.log(`Secrets and system documents left out: ${system}`)
      if (lostAssets.length > 0) {
        printList('Assets left out, because the store has lost their files', lostAssets, {
          all: true,
        })
      }
      console.log(options.dryRun ? DRY_RUN : `Written to ${file}`)
    })
}
