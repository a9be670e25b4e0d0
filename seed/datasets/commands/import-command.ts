import {join} from 'node:path'
import {setFlagsFromString} from 'node:v8'
import type {Command} from 'commander'
import type {ImportSummary} from '../import/import-dataset.ts'
import type {ImportOptions} from '../import/plan.ts'
import {tally} from '../tally.ts'
import {withDataset, type Connect, type LoadModel} from './connection.ts'
import {withFileOptions} from './file-options.ts'
import {DRY_RUN, printList} from './listing.ts'

function print(
  {created, replaced, kept, addedAssets, remarks}: ImportSummary,
  options: ImportOptions,
) {
  const {all, dryRun} = options
  printList('Created', tally(created), {all, count: created.length})
  if (replaced.length > 0) printList('Replaced', tally(replaced), {all, count: replaced.length})
  if (kept > 0) console.log(`Kept as they are (--replace overwrites them): ${kept}`)
  console.log(`Assets added: ${addedAssets}`)
  for (const {heading, items} of remarks) printList(heading, items, {all})
  if (dryRun) console.log(DRY_RUN)
}

export function addImportCommand(
  program: Command,
  connect: Connect,
  loadModel: LoadModel,
  dataDir: () => string,
) {
  const command = program
    .command('import')
    .description('add a Sanity export, a WordPress export or Markdown, keeping what exists')
    .argument(
      '<file>',
      "a .tar.gz or its folder, NDJSON, a JSON array, WordPress's .xml, or a folder of Markdown",
    )
    .option('--replace', 'overwrite documents that exist')
    .option('--download', "fetch an old site's pictures and files from it")
    .option('--dry-run', 'check the file and say what would change, and write nothing')
  withFileOptions(command).action(async (file: string, options: ImportOptions) => {
    // Left alone, V8 lets the heap grow to four times what is in use, and new objects take 128 MB.
    setFlagsFromString('--heap-growing-percent=30 --semi-space-growth-factor=1')
    const {importDataset} = await import('../import/import-dataset.ts')
    const model = await loadModel()
    const downloadsDir = join(dataDir(), 'cache/downloads')
    const sparing = () => connect({savesMemory: true})
    const summary = await withDataset(sparing, (client, progress) =>
      importDataset(client, file, {...options, model, progress, downloadsDir}),
    )
    print(summary, options)
  })
}
