import {RateLimiterMemory} from 'rate-limiter-flexible'
import {LakeError} from '../lake-error.ts'
import {limits} from '../limits.ts'
import type {Passwords} from './passwords.ts'
import type {Users} from './users.ts'

/** Resolves to the id of the person whose password it is. */
export type CheckPassword = (
  email: string,
  password: string,
  address: string,
) => Promise<string | undefined>

type Counter = [RateLimiterMemory, key: string]

const limitOf = (points: number) =>
  new RateLimiterMemory({points, duration: limits.signInWindowMs / 1000})

const takeBack = (counters: Counter[]) =>
  Promise.all(counters.map(([limit, key]) => limit.reward(key)))

/** A refused attempt counts for nothing, and leaves no new key behind to fill the memory. */
async function countAttempt(counters: Counter[]) {
  for (const [index, [limit, key]] of counters.entries()) {
    const {consumedPoints, msBeforeNext} = await limit.penalty(key)
    if (consumedPoints <= limit.points) continue
    await takeBack(counters.slice(0, index + 1))
    const retryAfter = Math.ceil(msBeforeNext / 1000)
    const message = `Too many attempts. Try again in ${Math.ceil(retryAfter / 60)} min.`
    throw new LakeError(429, 'rateLimitError', message, {retryAfter})
  }
}

export function createPasswordCheck(users: Users, passwords: Passwords): CheckPassword {
  // The tight limit is per address, so that one stranger cannot lock a person out.
  const [byAddress, byBoth, byEmail] = [limitOf(30), limitOf(10), limitOf(100)]

  return async (email, password, address) => {
    const counters: Counter[] = [
      [byAddress, address],
      [byBoth, `${address} ${email}`],
      [byEmail, email],
    ]
    // Counted before the slow check, or parallel guesses would all pass the limit.
    await countAttempt(counters)
    const hash = users.credentialsOf(email)?.hash
    if (!(await passwords.verify(password, hash))) return undefined
    await takeBack(counters)
    const current = users.credentialsOf(email)
    return current?.hash === hash ? current?.id : undefined
  }
}
