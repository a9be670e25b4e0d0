export const CONSULTATION_MINUTES = 30
export const CONSULTATION_MS = CONSULTATION_MINUTES * 60_000
export const LONGEST_HORIZON_DAYS = 365

export const BOOKING_DEFAULTS = {
  times: ['9:00 AM', '10:00 AM', '11:00 AM', '1:00 PM', '2:00 PM', '3:00 PM', '4:00 PM'],
  noticeHours: 2,
  horizonDays: 60,
}

/** Answers with an `Availability`. It is never cached, unlike the pages that hold the form. */
export const SLOTS_PATH = '/functions/v1/slots'

export interface Slot {
  /** In the office, such as "2:00 PM". */
  time: string
  startsAt: string
  /** `late` is within the notice period, or past. */
  state: 'free' | 'taken' | 'late'
}

export interface Availability {
  timeZone: string
  /** In the office, as YYYY-MM-DD. */
  today: string
  lastDay: string
  /** The slots of each open day. */
  days: Record<string, Slot[]>
}
