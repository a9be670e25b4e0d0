import {createFormats} from './dates.ts'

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

const timeFormat = /* @__PURE__ */ createFormats({timeStyle: 'short'})
const shortDayFormat = /* @__PURE__ */ createFormats({weekday: 'short'})

/** In English, this is also how a time is stored and sent. */
export const formatTime = (minutes: number, language = 'en') =>
  timeFormat(language)
    .format(minutes * 60_000)
    .replace(/\s/g, ' ')

/** A stored time, as a language writes it. */
export function timeIn(language: string, time: string) {
  const minutes = parseTime(time)
  return minutes === undefined ? time : formatTime(minutes, language)
}

/** Some day that has this ISO number. Monday is 1. */
export const dayNumbered = (number: number) => Date.UTC(2024, 0, number)

/** `Mon-Fri`, or `Mon, Wed-Fri` when the days do not run on. */
export function formatDays(days: readonly Weekday[], language = 'en'): string {
  const runs: string[][] = [[]]
  for (const [index, day] of WEEKDAYS.entries())
    if (days.includes(day))
      runs.at(-1)?.push(shortDayFormat(language).format(dayNumbered(index + 1)))
    else runs.push([])
  return new Intl.ListFormat(language, {type: 'unit', style: 'short'}).format(
    runs.flatMap(([first, ...rest]) => (first ? [first, ...rest.slice(-1)].join('-') : [])),
  )
}

export function formatHours(
  hours: {days: readonly Weekday[]; opens: string; closes: string},
  language = 'en',
) {
  const [opens, closes] = [hours.opens, hours.closes].map(parseTime)
  const days = formatDays(hours.days, language)
  if (opens === undefined || closes === undefined) return days
  return `${days} ${formatTime(opens, language)} - ${formatTime(closes, language)}`
}
