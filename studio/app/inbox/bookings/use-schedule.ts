import {
  SCHEDULE_QUERY,
  scheduleFor,
  scheduleOf,
  type Schedule,
} from '../../../../schemas/booking/schedule.ts'
import type {Booking} from '../../../../schemas/inbox/documents.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {useLiveQuery} from '../../data/use-live-query.ts'

/** The standard one, and through `of` that of any booking. */
export type Schedules = Schedule & {of: (booking: Booking) => Schedule}

export function useSchedule(): Schedules | undefined {
  const ids = [SINGLETON_IDS.siteSettings, SINGLETON_IDS.bookingSettings]
  const watch = '_id in $ids || _type in ["appointment", "host"]'
  const stored = useLiveQuery<unknown>(SCHEDULE_QUERY, watch, {ids})
  if (stored === undefined) return undefined
  return {...scheduleOf(stored), of: (booking) => scheduleFor(booking, stored)}
}
