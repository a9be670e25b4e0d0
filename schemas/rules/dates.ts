/** `January 1, 2025`, for a calendar day (YYYY-MM-DD). The same on every server and browser. */
export const formatDay = (day: string) =>
  new Date(day).toLocaleDateString('en-US', {dateStyle: 'long', timeZone: 'UTC'})

/** The calendar day (YYYY-MM-DD) on which an instant falls in a zone. */
export const dayIn = (instant: Date, timeZone: string) =>
  instant.toLocaleDateString('sv-SE', {timeZone})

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
