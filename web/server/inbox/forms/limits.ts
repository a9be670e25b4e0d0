import {RateLimiterMemory} from 'rate-limiter-flexible'
import {MEGABYTE} from '../../../../schemas/forms/spec.ts'
import type {Locale} from '../../../../schemas/languages/locale.ts'
import {networkOf} from '../../base/peer-address.ts'
import {Refusal} from './refusal.ts'

const MINUTE = 60

/** docs/forms.md states these. Durations are in seconds. */
export const FORM_LIMITS = {
  bodyBytes: 128_000,
  /** With files. */
  requestBytes: 130 * MEGABYTE,
  parts: 2000,
  uploadedBytes: {points: 1000 * MEGABYTE, duration: 60 * MINUTE},
  submissions: {points: 120, duration: 10 * MINUTE},
  bookings: {points: 20, duration: 60 * MINUTE},
  upcomingConsultationsPerEmail: 3,
  unansweredMessagesPerEmail: 10,
  changesPerBooking: 20,
}

/** Counts what each network sends, in this process, in a window that starts with the first. */
export function createRateLimit(limit: {points: number; duration: number}) {
  const limiter = new RateLimiterMemory(limit)
  return {
    async check(address: string, {words}: Locale) {
      const used = await limiter.get(networkOf(address))
      if (!used || used.remainingPoints > 0 || used.msBeforeNext <= 0) return
      throw new Refusal(429, words.refusals.tooMany)
    },
    record: (address: string, points = 1) => limiter.penalty(networkOf(address), points),
  }
}
