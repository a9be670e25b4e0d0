import {isCalendarDay} from '../../../../schemas/rules/dates.ts'

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')

const DAYS = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)/,
  /^(?:[a-z]{3,9},? )?(?<month>[a-z]{3})[a-z]*\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})/i,
  /^(?:[a-z]{3,9},? )?(?<day>\d\d?)[ -](?<month>[a-z]{3})[a-z]*\.?,?[ -](?<year>\d{4})/i,
]
const TIME =
  /^(?:[T, ]+(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)? ?(?:(Z|UTC|GMT)|(?:GMT|UTC)?([+-])(\d\d?):?(\d\d)?(?: [A-Z]{3,5})?)?)?$/i

/** CST and the like are left out, since several places use them. */
const ZONES = new Map(
  Object.entries({
    CET: '+1',
    CEST: '+2',
    EET: '+2',
    EEST: '+3',
    EST: '-5',
    EDT: '-4',
    MDT: '-6',
    PST: '-8',
    PDT: '-7',
    JST: '+9',
  }),
)

const two = (digits: string | number) => String(digits).padStart(2, '0')

/** A date as ISO 8601. Nothing for one that is impossible or, like 01/02/2024, could be either of two. */
export function isoDateOf(text: string) {
  const found = DAYS.map((pattern) => pattern.exec(text)).find(Boolean)
  const {year, month = '', day = ''} = found?.groups ?? {}
  const date = `${year}-${two(Number(month) || MONTHS.indexOf(month.toLowerCase()) + 1)}-${two(day)}`
  const time =
    found &&
    TIME.exec(
      text.slice(found[0].length).replace(/(?<=:\d\d )[A-Z]+$/, (name) => ZONES.get(name) ?? name),
    )
  if (!time || !isCalendarDay(date)) return undefined
  const [, hours, minutes, seconds = '00', half, utc, sign, zoneHours = '', zoneMinutes = '00'] =
    time
  if (!hours) return date
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours)
  const zone = sign ? `${sign}${two(zoneHours)}:${zoneMinutes}` : utc ? 'Z' : ''
  const iso = `${date}T${two(hour)}:${minutes}:${seconds}${zone}`
  return hour > 23 || Number.isNaN(Date.parse(iso)) ? undefined : iso
}
