import {onTestFinished, vi} from 'vitest'

/** For the rate limits and validation, which read `Date` and not the clock that is passed in. */
export function freezeDate(now = new Date()) {
  vi.useFakeTimers({toFake: ['Date'], now})
  onTestFinished(() => void vi.useRealTimers())
  return (minutes) => void vi.setSystemTime(Date.now() + minutes * 60_000)
}
