import type {Command} from 'commander'
import type {ImportOptions} from '../import/plan.ts'
import {tally} from '../tally.ts'
import {withDataset, type Connect, type LoadModel} from './connection.ts'
import {withFileOptions} from './file-options.ts'
import {printList} from './listing.ts'

type Options = ImportOptions & {strict?: boolean}

export function addValidateCommand(program: Command, connect: Connect, loadModel: LoadModel) {
  const command = program
    .command('validate')
    .description("apply the Studio's rules to the dataset, or to a file before it is imported")
    .argument('[file]', 'anything that import takes')
    .option('--strict', 'fail on warnings too')
  withFileOptions(command).action(async (file: string | undefined, options: Options) => {
    const {validateDataset, validateFile} = await import('../validate/validate.ts')
    const model = await loadModel()
    const {checked, faults, foreignTypes} = await withDataset(connect, (client, progress) =>
      file
        ? validateFile(client, file, {...options, model, progress})
        : validateDataset(client, model, progress),
    )
    const linesAt = (level: string) =>
      faults
        .filter((fault) => fault.level === level)
        .map(({id, line, path, message}) =>
          [line && `Line ${line}`, [id, path].join(' ').trim(), message].filter(Boolean).join(': '),
        )
    const [errors, warnings] = [linesAt('error'), linesAt('warning')]
    const {all, strict} = options
    console.log(`Checked: ${checked}`)
    if (foreignTypes.length > 0) {
      const count = foreignTypes.length
      printList("Not checked, as another site's types", tally(foreignTypes), {all, count})
    }
    printList('Errors', errors, {all})
    printList('Warnings', warnings, {all})
    if (errors.length > 0 || (strict && warnings.length > 0)) process.exitCode = 1
  })
}
