const MOST_FORMATS = 50

/** Making a format takes far longer than using it, so they are kept. */
export function createFormats(options: Intl.DateTimeFormatOptions) {
  const kept = new Map<string, Intl.DateTimeFormat>()
  return (language: string, timeZone = 'UTC') => {
    const key = `${language} ${timeZone}`
    if (kept.size > MOST_FORMATS) kept.clear()
    const format = kept.get(key) ?? new Intl.DateTimeFormat(language, {...options, timeZone})
    kept.set(key, format)
    return format
  }
}

const longDayFormat = /* @__PURE__ */ createFormats({dateStyle: 'long'})
const dayFormat = /* @__PURE__ */ createFormats({})
const zoneFormat = /* @__PURE__ */ createFormats({timeZoneName: 'longGeneric'})

const dayFormatIn = (timeZone: string) => dayFormat('sv-SE', timeZone)

/** `January 1, 2025`, for a calendar day (YYYY-MM-DD). An island gets this from the server. */
export function formatDay(day: string, language = 'en') {
  const date = new Date(day)
  return Number.isNaN(date.getTime()) ? day : longDayFormat(language).format(date)
}

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(dayFormatIn(name))
  } catch {
    return false
  }
}

export const DEFAULT_ZONE = 'America/New_York'

/** The office's zone, from whatever Site settings holds. */
export function officeZoneOf(stored: unknown): string {
  const name = typeof stored === 'string' && stored.trim() ? stored.trim() : DEFAULT_ZONE
  return isTimeZone(name) ? name : 'UTC'
}

/** A stored time, which is in UTC if it names no zone. Anything but ISO 8601 is NaN. */
export function instantOf(stored: unknown): number {
  const text = typeof stored === 'string' ? stored.trim() : ''
  return /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text.replace(/[T ][\d:.]+$/, '$&Z')) : NaN
}

/** JavaScript reads February 30 as a day in March. */
export const isCalendarDay = (text: string) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text

/** The calendar day (YYYY-MM-DD) on which an instant falls in a zone. */
export const dayIn = (instant: Date, timeZone: string) =>
  Number.isNaN(instant.getTime()) ? String(instant) : dayFormatIn(timeZone).format(instant)

const DAY_MS = 24 * 3_600_000

/** These two reckon with calendar days (YYYY-MM-DD). */
export const addDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10)

export const daysBetween = (from: string, to: string) =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS

/** `Thursday, March 18, 2027 at 2:00 PM EDT`. */
export const formatMoment = (instant: string, timeZone?: string, language = 'en') =>
  new Date(instant)
    .toLocaleString(language, {
      weekday: 'long',
      month: 'long',
      day: 'numeric',
      year: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
      timeZoneName: 'short',
      timeZone,
    })
    .replace(/\s/g, ' ')

/** `Eastern Time`. */
export const zoneNameOf = (timeZone: string, language = 'en') =>
  zoneFormat(language, timeZone)
    .formatToParts()
    .find(({type}) => type === 'timeZoneName')?.value ?? timeZone
