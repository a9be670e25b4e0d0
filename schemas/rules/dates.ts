const MONTHS = [
  'January',
  'February',
  'March',
  'April',
  'May',
  'June',
  'July',
  'August',
  'September',
  'October',
  'November',
  'December',
]

/** Of a calendar day (YYYY-MM-DD). A phone's first use of `Intl` would cost it a long task. */
export const monthOf = (day: string) => MONTHS[new Date(day).getUTCMonth()]

/** `January 1, 2025`, for a calendar day. The same on every server and browser. */
export function formatDay(day: string) {
  const [date, month] = [new Date(day), monthOf(day)]
  return month ? `${month} ${date.getUTCDate()}, ${date.getUTCFullYear()}` : day
}

/** Making a format takes far longer than using it, so the last one is kept. */
function createFormats(locale: string, options?: Intl.DateTimeFormatOptions) {
  let last: {timeZone: string; format: Intl.DateTimeFormat} | undefined
  return (timeZone: string) => {
    if (last?.timeZone !== timeZone)
      last = {timeZone, format: new Intl.DateTimeFormat(locale, {...options, timeZone})}
    return last.format
  }
}

const dayFormatIn = /* @__PURE__ */ createFormats('sv-SE')
const zoneFormatIn = /* @__PURE__ */ createFormats('en-US', {timeZoneName: 'longGeneric'})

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

/** `Thursday, March 18, 2027 at 2:00 PM EDT`. */
export const formatMoment = (instant: string, timeZone?: string) =>
  new Date(instant)
    .toLocaleString('en-US', {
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
export const zoneNameOf = (timeZone: string) =>
  zoneFormatIn(timeZone)
    .formatToParts()
    .find(({type}) => type === 'timeZoneName')?.value ?? timeZone
