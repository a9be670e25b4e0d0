import {LakeError} from '../lake-error.ts'
import {limits} from '../limits.ts'
import type {Passwords} from './passwords.ts'
import {RateLimit} from './rate-limit.ts'
import type {Users} from './users.ts'

/** Resolves to the id of the person whose password it is. */
export type CheckPassword = (
  email: string,
  password: string,
  address: string,
) => Promise<string | undefined>

export function createPasswordCheck(
  users: Users,
  passwords: Passwords,
  now: () => Date,
): CheckPassword {
  const limit = (most: number) => new RateLimit(most, limits.signInWindowMs, now)
  // The tight limit is per address, so that one stranger cannot lock a person out.
  const [byBoth, byAddress, byEmail] = [limit(10), limit(30), limit(100)]

  return async (email, password, address) => {
    const counters = [
      [byBoth, `${address} ${email}`],
      [byAddress, address],
      [byEmail, email],
    ] as const
    const retryAfter = Math.max(...counters.map(([counter, key]) => counter.secondsToWait(key)))
    if (retryAfter > 0) {
      const message = `Too many attempts. Try again in ${Math.ceil(retryAfter / 60)} min.`
      throw new LakeError(429, 'rateLimitError', message, {retryAfter})
    }
    // Counted before the slow check, or parallel guesses would all pass the limit.
    for (const [counter, key] of counters) counter.count(key)
    const hash = users.credentialsOf(email)?.hash
    if (!(await passwords.verify(password, hash))) return undefined
    for (const [counter, key] of counters) counter.count(key, -1)
    const current = users.credentialsOf(email)
    return current?.hash === hash ? current?.id : undefined
  }
}
