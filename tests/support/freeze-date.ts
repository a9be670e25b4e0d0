import {onTestFinished, vi} from 'vitest'

/** For the rate limits, which read `Date` and not the clock that is passed in. */
export function freezeDate() {
  vi.useFakeTimers({toFake: ['Date']})
  onTestFinished(() => void vi.useRealTimers())
  return (minutes) => void vi.setSystemTime(Date.now() + minutes * 60_000)
}
