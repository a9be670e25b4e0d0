/** `January 1, 2025`, for a calendar day (YYYY-MM-DD). The same on every server and browser. */
export const formatDay = (day: string) =>
  new Date(day).toLocaleDateString('en-US', {dateStyle: 'long', timeZone: 'UTC'})

/** The calendar day (YYYY-MM-DD) on which an instant falls in a zone. */
export const dayIn = (instant: Date, timeZone: string) =>
  instant.toLocaleDateString('sv-SE', {timeZone})
