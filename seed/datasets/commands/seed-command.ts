import type {Command} from 'commander'
import {pathOf} from '../../../schemas/rules/paths.ts'
import type {Fate, SeedChoices} from '../load/plan.ts'
import {seedDataset} from '../load/seed-dataset.ts'
import {withDataset, type Connect} from './connection.ts'
import {DRY_RUN} from './listing.ts'

const HEADINGS: Record<Fate, string> = {
  created: 'Created',
  overwritten: 'Put back as they came',
  kept: 'Kept as they are (--overwrite resets them)',
  deleted: 'Left deleted (--restore-deleted brings them back)',
  displaced: 'Skipped, because another document has their address',
}

export function addSeedCommand(program: Command, connect: Connect, picturesDir: string) {
  program
    .command('seed')
    .description('add the sample site, keeping every edit and deletion')
    .option('--restore-deleted', 'bring back sample documents that were deleted')
    .option('--overwrite', 'put edited sample documents back as they came')
    .option('--dry-run', 'say what would change, and write nothing')
    .action(async (options: SeedChoices & {dryRun?: boolean}) => {
      const fates = await withDataset(connect, (client, progress) =>
        seedDataset(client, {...options, picturesDir, progress}),
      )
      for (const [fate, documents] of fates) {
        console.log(`${HEADINGS[fate]}: ${documents.length}`)
        if (fate === 'kept') continue
        for (const document of documents) console.log(`  ${pathOf(document) ?? document._id}`)
      }
      if (options.dryRun) console.log(DRY_RUN)
    })
}
