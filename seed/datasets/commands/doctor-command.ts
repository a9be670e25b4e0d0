import type {Command} from 'commander'
import type {Setup} from '../doctor/result.ts'
import type {Connect} from './connection.ts'

export function addDoctorCommand(program: Command, connect: Connect, readSetup: () => Setup) {
  program
    .command('doctor')
    .description('check the configuration, store, token, CORS and mail server')
    .option('--strict', 'fail on warnings too')
    .action(async ({strict}: {strict?: boolean}) => {
      const {examine} = await import('../doctor/examine.ts')
      for await (const [subject, {level, message}] of examine(connect, readSetup)) {
        console.log(`${level.padEnd(8)} ${subject}: ${message}`)
        if (level === 'failed' || (strict && level === 'warning')) process.exitCode = 1
      }
    })
}
