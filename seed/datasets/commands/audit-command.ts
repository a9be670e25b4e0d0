import type {Command} from 'commander'
import {audit, readContent} from '../../../schemas/audit/audit.ts'
import {readLatestBackup} from '../../../schemas/audit/backups.ts'
import type {Setup} from '../../../schemas/audit/checklist.ts'
import type {Connect, LoadModel} from './connection.ts'
import {printList} from './listing.ts'

export function addAuditCommand(
  program: Command,
  connect: Connect,
  loadModel: LoadModel,
  readSetup: () => Omit<Setup, 'seesInbox'>,
) {
  program
    .command('audit')
    .description("check the published site, as the Studio's Site health does")
    .option(
      '--strict',
      'fail if a step of the checklist is left, or on any finding that is not advice',
    )
    .option('--all', 'print long lists of advice on languages whole')
    .action(async ({strict, all}: {strict?: boolean; all?: boolean}) => {
      const model = await loadModel()
      const {client, close} = await connect()
      const reading = Promise.all([readContent(client, model), readLatestBackup(client)])
      const [stored, latestBackup] = await reading.finally(close)
      const setup = {...readSetup(), seesInbox: true, latestBackup}
      const {topics, checklist} = audit(stored, setup, new Date(), model)

      for (const {title, findings, isAdvice} of topics) {
        const lines = findings.map(({subject, message}) => `${subject}: ${message}`)
        if (lines.length > 0) printList(title, lines, {all: all || !isAdvice})
        else console.log(`${title}: none`)
      }
      const left = checklist.filter(({done}) => !done).length
      console.log(`Launch checklist: ${left > 0 ? `${left} to do` : 'done'}`)
      for (const {title, done, advice, note} of checklist) {
        console.log(done ? `  [x] ${title}${note ? `: ${note}` : ''}` : `  [ ] ${title}: ${advice}`)
      }
      if (
        strict &&
        (left > 0 || topics.some(({findings, isAdvice}) => !isAdvice && findings.length > 0))
      ) {
        process.exitCode = 1
      }
    })
}
