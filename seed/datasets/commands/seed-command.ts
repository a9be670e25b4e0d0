import type {Command} from 'commander'
import {homePathOf} from '../../../schemas/model/routing.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import type {Fate} from '../load/plan.ts'
import {seedDataset, type SeedOptions} from '../load/seed-dataset.ts'
import {withDataset, type Connect} from './connection.ts'
import {DRY_RUN} from './listing.ts'
import {starterOption} from './starter-option.ts'

const HEADINGS: Record<Fate, string> = {
  created: 'Created',
  overwritten: 'Put back as they came',
  kept: 'Kept as they are (--overwrite resets them)',
  deleted: 'Left deleted (--restore-deleted brings them back)',
  displaced: 'Skipped, because another document has their address',
  unoffered: 'Skipped, because the site does not offer their language',
}

export function addSeedCommand(
  program: Command,
  connect: Connect,
  loadSetup: () => Promise<SeedOptions>,
) {
  program
    .command('seed')
    .description('add a starter site, keeping every edit and deletion')
    .addOption(starterOption('which one, if not the one that the dataset began with'))
    .option('--restore-deleted', 'bring back sample documents that were deleted')
    .option('--overwrite', 'put edited sample documents back as they came')
    .option('--dry-run', 'say what would change, and write nothing')
    .action(async (options: Partial<SeedOptions>) => {
      const setup = await loadSetup()
      const fates = await withDataset(connect, (client, progress) =>
        seedDataset(client, {...setup, ...options, progress}),
      )
      for (const [fate, documents] of fates) {
        console.log(`${HEADINGS[fate]}: ${documents.length}`)
        if (fate === 'kept') continue
        for (const document of documents) {
          const [path, language] = [
            homePathOf(document, setup.model),
            stringAt(document, 'language'),
          ]
          console.log(`  ${path ?? document._id}${path && language ? ` (${language})` : ''}`)
        }
      }
      if (options.dryRun) console.log(DRY_RUN)
    })
}
