import {setTimeout as sleep} from 'node:timers/promises'
import pRetry from 'p-retry'
import {stringAt, valueAt} from '../../../schemas/rules/records.ts'
import {statusOf} from '../../../schemas/rules/store-errors.ts'

const RETRIES = 6
const FIRST_WAIT_MS = 500
const LONGEST_WAIT_MS = 60_000
export const PASSING_STATUSES = [429, 502, 503, 504]
const PASSING_CODES = ['ECONNRESET', 'EPIPE', 'ETIMEDOUT', 'EAI_AGAIN', 'UND_ERR_SOCKET']

/** Node's fetch says only "fetch failed", and keeps the reason in `cause`. */
export function messageOf(error: unknown): string {
  const message = stringAt(error, 'message') ?? stringAt(error, 'code') ?? String(error)
  const cause = valueAt(error, 'cause')
  return cause && message === 'fetch failed' ? messageOf(cause) : message
}

const isPassing = (error: unknown, statuses: number[]) =>
  statuses.includes(statusOf(error)) ||
  PASSING_CODES.includes(stringAt(error, 'code') ?? stringAt(error, 'cause', 'code') ?? '')

export interface Patience {
  retries?: number
  /** Those that are worth another try. */
  statuses?: number[]
}

/** The client retries queries itself, but no write. `work` must be safe to repeat. */
export const withRetries = <Result>(
  work: () => Promise<Result>,
  {retries = RETRIES, statuses = PASSING_STATUSES}: Patience = {},
) =>
  pRetry(work, {
    retries,
    minTimeout: FIRST_WAIT_MS,
    async shouldRetry({error, retryDelay}) {
      if (!isPassing(error, statuses)) return false
      const asked = 1000 * Number(stringAt(error, 'response', 'headers', 'retry-after'))
      if (asked > retryDelay) await sleep(Math.min(asked, LONGEST_WAIT_MS) - retryDelay)
      return true
    },
  })

interface Reply {
  ok: boolean
  status: number
  headers: {get(name: string): string | null}
}

/** Fails as the client does, so that `withRetries` treats both alike. */
export function requireOk<Given extends Reply>(reply: Given): Given {
  if (reply.ok) return reply
  throw Object.assign(new Error(`HTTP ${reply.status}`), {
    statusCode: reply.status,
    response: {headers: {'retry-after': reply.headers.get('retry-after')}},
  })
}
