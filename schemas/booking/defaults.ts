export const CONSULTATION_MINUTES = 30
export const MINUTE = 60_000
export const LONGEST_MINUTES = 720
export const LONGEST_BUFFER = 240
export const LONGEST_HORIZON_DAYS = 365

export const BOOKING_DEFAULTS = {
  times: ['9:00 AM', '10:00 AM', '11:00 AM', '1:00 PM', '2:00 PM', '3:00 PM', '4:00 PM'],
  noticeHours: 2,
  horizonDays: 60,
}

/** Answers with an `Availability`. It is never cached, unlike the pages that hold the form. */
export const SLOTS_PATH = '/functions/v1/slots'

/** Names a kind of appointment, in a form and in the query of `SLOTS_PATH`. */
export const APPOINTMENT_FIELD = 'appointment'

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
