import {RateLimiterMemory} from 'rate-limiter-flexible'
import {LakeError} from '../lake-error.ts'
import {limits} from '../limits.ts'

export type Counter = [RateLimiterMemory, key: string]

export const limitOf = (points: number) =>
  new RateLimiterMemory({points, duration: limits.signInWindowMs / 1000})

export const takeBack = (counters: Counter[]) =>
  Promise.all(counters.map(([limit, key]) => limit.reward(key)))

/** A refused attempt counts for nothing, and leaves no new key behind to fill the memory. */
export async function countAttempt(counters: Counter[]) {
  for (const [index, [limit, key]] of counters.entries()) {
    const {consumedPoints, msBeforeNext} = await limit.penalty(key)
    if (consumedPoints <= limit.points) continue
    await takeBack(counters.slice(0, index + 1))
    const retryAfter = Math.ceil(msBeforeNext / 1000)
    const message = `Too many attempts. Try again in ${Math.ceil(retryAfter / 60)} min.`
    throw new LakeError(429, 'rateLimitError', message, {retryAfter})
  }
}
