import pRetry from 'p-retry'
import {hasErrorType, statusOf} from '../../../schemas/rules/store-errors.ts'
import {randomKey} from './random-key.ts'

const DISK_FULL = 507

/** A change that was never sent. Its message is for the person who asked. */
export class NotSent extends Error {}

/** After any other failure, the store may have taken the write all the same. */
export const wasRefused = (error: unknown) =>
  error instanceof NotSent || statusOf(error) < 500 || statusOf(error) === DISK_FULL

/** Sends a write again if no answer comes. The store takes each transaction id only once. */
export const writeOnce = (
  send: (transactionId: string) => Promise<unknown>,
  transactionId = randomKey(16),
) =>
  pRetry(
    () =>
      send(transactionId).catch((error: unknown) => {
        if (hasErrorType(error, 'transactionAlreadyExistsError')) return
        // p-retry gives up on a TypeError, which is how browsers report a lost connection.
        throw wasRefused(error) ? error : new Error('No answer came.', {cause: error})
      }),
    {retries: 2, minTimeout: 500, shouldRetry: ({error}) => !wasRefused(error)},
  )
