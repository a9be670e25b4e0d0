import {countAttempt, limitOf, takeBack, type Counter} from './attempts.ts'
import type {Passwords} from './passwords.ts'
import type {Users} from './users.ts'

/** Resolves to the id of the person whose password it is. */
export type CheckPassword = (
  email: string,
  password: string,
  address: string,
) => Promise<string | undefined>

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
