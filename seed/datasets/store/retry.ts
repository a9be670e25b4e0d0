import {setTimeout as sleep} from 'node:timers/promises'
import {stringAt, valueAt} from '../../../schemas/rules/records.ts'

const ATTEMPTS = 7
const FIRST_WAIT_MS = 500
const LONGEST_WAIT_MS = 60_000
const PASSING_STATUSES = [429, 502, 503, 504]
const PASSING_CODES = ['ECONNRESET', 'EPIPE', 'ETIMEDOUT', 'EAI_AGAIN', 'UND_ERR_SOCKET']

export const statusOf = (error: unknown) => Number(valueAt(error, 'statusCode'))

/** Node's fetch says only "fetch failed", and keeps the reason in `cause`. */
export function messageOf(error: unknown): string {
  const message = stringAt(error, 'message') ?? stringAt(error, 'code') ?? String(error)
  const cause = valueAt(error, 'cause')
  return cause && message === 'fetch failed' ? messageOf(cause) : message
}

const isPassing = (error: unknown) =>
  PASSING_STATUSES.includes(statusOf(error)) ||
  PASSING_CODES.includes(stringAt(error, 'code') ?? stringAt(error, 'cause', 'code') ?? '')

/** The client retries queries itself, but no write. `work` must be safe to repeat. */
export async function withRetries<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work()
    } catch (error) {
      if (attempt === ATTEMPTS || !isPassing(error)) throw error
      const asked = 1000 * Number(stringAt(error, 'response', 'headers', 'retry-after'))
      const wait = Number.isNaN(asked) ? FIRST_WAIT_MS * 2 ** (attempt - 1) : asked
      await sleep(Math.min(wait, LONGEST_WAIT_MS))
    }
  }
}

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
