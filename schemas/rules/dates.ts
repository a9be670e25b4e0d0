/** Making a format takes far longer than using it, so the last one is kept. */
function formatByZone(locale: string, options?: Intl.DateTimeFormatOptions) {
  let last: {timeZone: string; format: Intl.DateTimeFormat} | undefined
  return (timeZone: string) => {
    if (last?.timeZone !== timeZone)
      last = {timeZone, format: new Intl.DateTimeFormat(locale, {...options, timeZone})}
    return last.format
  }
}

const longDay = formatByZone('en-US', {dateStyle: 'long'})
const isoDay = formatByZone('sv-SE')

const formatWith = (format: Intl.DateTimeFormat, date: Date) =>
  Number.isNaN(date.getTime()) ? String(date) : format.format(date)

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(isoDay(name))
  } catch {
    return false
  }
}

/** `January 1, 2025`, for a calendar day (YYYY-MM-DD). The same on every server and browser. */
export const formatDay = (day: string) => formatWith(longDay('UTC'), new Date(day))

/** The calendar day (YYYY-MM-DD) on which an instant falls in a zone. */
export const dayIn = (instant: Date, timeZone: string) => formatWith(isoDay(timeZone), instant)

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
  new Intl.DateTimeFormat('en-US', {timeZone, timeZoneName: 'longGeneric'})
    .formatToParts()
    .find(({type}) => type === 'timeZoneName')?.value ?? timeZone
