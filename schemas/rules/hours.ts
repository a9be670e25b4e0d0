export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
] as const

export type Weekday = (typeof WEEKDAYS)[number]

/** Minutes after midnight of a time typed as `9:00 AM`, `9am` or `14:30`. */
export function parseTime(text: string): number | undefined {
  const [, hours, minutes = '0', half] =
    /^(\d{1,2})(?::([0-5]\d))?\s*([ap]m)?$/i.exec(text.trim()) ?? []
  const hour = Number(hours)
  if (!hours || (half ? hour < 1 || hour > 12 : hour > 23)) return undefined
  const shift = half?.toLowerCase() === 'pm' ? 12 : 0
  return (half ? (hour % 12) + shift : hour) * 60 + Number(minutes)
}

export function formatTime(minutes: number): string {
  const hour = Math.floor(minutes / 60)
  return `${hour % 12 || 12}:${String(minutes % 60).padStart(2, '0')} ${hour < 12 ? 'AM' : 'PM'}`
}

/** `Mon-Fri`, or `Mon, Wed-Fri` when the days do not run on. */
export function formatDays(days: readonly Weekday[]): string {
  return WEEKDAYS.map((day) => (days.includes(day) ? day.slice(0, 3) : '|'))
    .join(' ')
    .split('|')
    .filter((run) => run.trim())
    .map((run) => run.trim().replace(/ (.* )?/, '-'))
    .join(', ')
}

export function formatHours(hours: {days: readonly Weekday[]; opens: string; closes: string}) {
  const [opens, closes] = [hours.opens, hours.closes].map(parseTime)
  if (opens === undefined || closes === undefined) return formatDays(hours.days)
  return `${formatDays(hours.days)} ${formatTime(opens)} - ${formatTime(closes)}`
}
