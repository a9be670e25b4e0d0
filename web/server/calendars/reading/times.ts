import ICAL from 'ical.js'
import {Temporal} from 'temporal-polyfill'
import {findIana} from 'windows-iana'

export const DAY_MS = 86_400_000

/** Turns what a clock shows, counted in milliseconds as if it were in UTC, into the instant. */
export type Zone = (wall: number) => number

export interface Moment {
  wall: number
  /** Missing for a day, and for a time that is the same on any clock. */
  zone: Zone | undefined
  isDay: boolean
}

export function fieldsOf(wall: number) {
  const date = new Date(wall)
  return {
    year: date.getUTCFullYear(),
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    hour: date.getUTCHours(),
    minute: date.getUTCMinutes(),
    second: date.getUTCSeconds(),
  }
}

export const wallOf = ({year, month, day, hour, minute, second}: ICAL.Time) =>
  Date.UTC(year, month - 1, day, hour, minute, second)

const UTC: Zone = (wall) => wall

/** `Intl` also takes names such as PST, which are ambiguous, and which Temporal refuses. */
function isIanaZone(timeZone: string) {
  try {
    return Boolean(new Temporal.ZonedDateTime(0n, timeZone))
  } catch {
    return false
  }
}

/** By its IANA or Windows name. */
export function namedZone(name: string): Zone | undefined {
  const timeZone = isIanaZone(name) ? name : findIana(name, '001')[0]
  if (!timeZone) return undefined
  return (wall) => Temporal.ZonedDateTime.from({...fieldsOf(wall), timeZone}).epochMilliseconds
}

function definedZone(name: string, calendar: ICAL.Component): Zone | undefined {
  const definition: ICAL.Timezone | null = calendar.getTimeZoneByID(name)
  if (!definition) return undefined
  return (wall) => wall - definition.utcOffset(ICAL.Time.fromData(fieldsOf(wall))) * 1000
}

export type ReadMoment = (value: unknown, property: ICAL.Property) => Moment

/**
 * Reads a calendar's dates and times. ical.js takes a zone that the file does not define for the
 * server's own, so it is given only clock times. A known name wins over a definition, which may be old.
 */
export function momentsIn(calendar: ICAL.Component): ReadMoment {
  const zones = new Map<string, Zone | undefined>()
  function zoneCalled(name: unknown) {
    if (typeof name !== 'string') return undefined
    if (!zones.has(name)) {
      const withoutVendor = name.split('/').slice(-2).join('/')
      zones.set(name, namedZone(name) ?? definedZone(name, calendar) ?? namedZone(withoutVendor))
    }
    return zones.get(name)
  }

  return (value, property) => {
    // A day that lacks VALUE=DATE is parsed with an empty time.
    const text = String(value).replace(/T::$/, '')
    const isDay = !text.includes('T')
    const wall = Date.parse(isDay ? text : text.replace(/Z?$/, 'Z'))
    if (Number.isNaN(wall)) throw new RangeError('Not a date.')
    if (isDay) return {wall, isDay, zone: undefined}
    return {wall, isDay, zone: text.endsWith('Z') ? UTC : zoneCalled(property.getParameter('tzid'))}
  }
}
