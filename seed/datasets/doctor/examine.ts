import type {Connect} from '../commands/connection.ts'
import {messageOf} from '../store/retry.ts'
import {checkConfiguration} from './check-configuration.ts'
import {checkCors} from './check-cors.ts'
import {checkMail} from './check-mail.ts'
import {checkStore, checkToken, storeFailure} from './check-store.ts'
import {failed, skipped, type Result, type Setup} from './result.ts'

type Finding = [subject: string, result: Result]

async function* examineStore(connect: Connect, setup: Setup): AsyncGenerator<Finding> {
  let connection: Awaited<ReturnType<Connect>> | undefined
  try {
    connection = await connect()
    yield ['Store', await checkStore(connection.client, setup)]
    yield ['Token', await checkToken(connection.client, setup)]
    yield ['CORS', await checkCors(connection.client, setup)]
  } catch (error) {
    yield ['Store', storeFailure(error, setup)]
    for (const subject of ['Token', 'CORS']) yield [subject, skipped('Mend the store first.')]
  } finally {
    await connection?.close()
  }
}

/** Each check's result, as it comes. None changes content or sends mail. */
export async function* examine(connect: Connect, readSetup: () => Setup): AsyncGenerator<Finding> {
  let setup: Setup
  try {
    setup = readSetup()
  } catch (error) {
    for (const line of messageOf(error).split('\n')) yield ['Configuration', failed(line)]
    return
  }
  for (const result of checkConfiguration(setup)) yield ['Configuration', result]
  yield* examineStore(connect, setup)
  yield ['Mail', await checkMail(setup)]
}
