import type {Command} from 'commander'
import {audit, readContent} from '../../../schemas/audit/audit.ts'
import {readLatestBackup} from '../../../schemas/audit/backups.ts'
import type {Setup} from '../../../schemas/audit/checklist.ts'
import type {Connect, LoadModel} from './connection.ts'

export function addAuditCommand(
  program: Command,
  connect: Connect,
  loadModel: LoadModel,
  readSetup: () => Omit<Setup, 'seesInbox'>,
) {
  program
    .command('audit')
    .description("check the published site, as the Studio's Site health does")
    .option('--strict', 'fail if there is any finding, or any step of the checklist is left')
    .action(async ({strict}: {strict?: boolean}) => {
      const model = await loadModel()
      const {client, close} = await connect()
      const reading = Promise.all([readContent(client, model), readLatestBackup(client)])
      const [stored, latestBackup] = await reading.finally(close)
      const setup = {...readSetup(), seesInbox: true, latestBackup}
      const {topics, checklist} = audit(stored, setup, new Date(), model)

      for (const {title, findings} of topics) {
        console.log(`${title}: ${findings.length || 'none'}`)
        for (const {subject, message} of findings) console.log(`  ${subject}: ${message}`)
      }
      const left = checklist.filter(({done}) => !done).length
      console.log(`Launch checklist: ${left > 0 ? `${left} to do` : 'done'}`)
      for (const {title, done, advice, note} of checklist) {
        console.log(done ? `  [x] ${title}${note ? `: ${note}` : ''}` : `  [ ] ${title}: ${advice}`)
      }
      if (strict && (left > 0 || topics.some(({findings}) => findings.length > 0))) {
        process.exitCode = 1
      }
    })
}
