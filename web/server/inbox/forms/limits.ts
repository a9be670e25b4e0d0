import {LRUCache} from 'lru-cache'
import {Refusal} from './refusal.ts'

const MINUTE = 60_000

/** docs/forms.md states these. */
export const FORM_LIMITS = {
  bodyBytes: 128_000,
  submissions: {count: 120, withinMs: 10 * MINUTE},
  bookings: {count: 20, withinMs: 60 * MINUTE},
  upcomingConsultationsPerEmail: 3,
  unansweredMessagesPerEmail: 10,
  changesPerBooking: 20,
}

/** One household has a whole IPv6 /64, so that is what is counted. */
function networkOf(address: string) {
  if (!address.includes(':') || address.includes('.')) return address
  const [head = '', tail] = address.split('::')
  const [left = [], right = []] = [head, tail ?? ''].map((half) => half.split(':').filter(Boolean))
  const zeros = Array.from({length: Math.max(0, 8 - left.length - right.length)}, () => '0')
  return [...left, ...zeros, ...right].slice(0, 4).join(':')
}

/** Counts events for each IP address within a sliding window, in this process. */
export function createRateLimit(
  {count, withinMs}: {count: number; withinMs: number},
  now: () => Date,
) {
  const events = new LRUCache<string, number[]>({max: 20_000})
  const recent = (address: string) =>
    (events.get(networkOf(address)) ?? []).filter((time) => time > now().getTime() - withinMs)
  return {
    check(address: string) {
      if (recent(address).length < count) return
      throw new Refusal(429, 'Too many forms were sent from your network. Please try again later.')
    },
    record: (address: string) =>
      void events.set(networkOf(address), [...recent(address), now().getTime()]),
  }
}
