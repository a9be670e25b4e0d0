import type {SanityClient} from '@sanity/client'
import {BOOKING_DEFAULTS, LONGEST_HORIZON_DAYS} from '../../../schemas/booking/defaults.ts'
import {BUSY_COPIES, calendarIdOf, CALENDARS} from '../../../schemas/calendars/documents.ts'
import {officeZoneOf} from '../../../schemas/rules/dates.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import type {UnknownRecord} from '../../../schemas/rules/records.ts'

const DAY_MS = 86_400_000
/** The last day's end in any zone, and a copy that is held overnight. */
const SPARE_DAYS = 3

const QUERY = `{
  "calendars": *[${CALENDARS}] {
    _id, _rev, host, secretAddress, abandonedAt,
    "hasHost": count(*[_type == "host" && _id in [^.host, "drafts." + ^.host]]) > 0
  },
  "copies": *[${BUSY_COPIES}],
  "horizons": *[_type in ["bookingSettings", "appointment"] && _id in path("*")].horizonDays,
  "timeZone": *[_id == "${SINGLETON_IDS.siteSettings}"][0].timeZone
}`

export type Stored = UnknownRecord & {_id: string; _rev: string}
export type Calendar = Stored & {host: string; hasHost: boolean}

interface Found {
  calendars: Stored[]
  copies: Stored[]
  horizons: unknown[]
  timeZone: unknown
}

const isCalendar = (stored: Stored): stored is Calendar =>
  typeof stored.host === 'string' && calendarIdOf(stored.host) === stored._id

/** In whole days, so that a calendar which has not changed gives the same copy all day. */
function windowAt(now: Date, horizons: unknown[]) {
  const days = Math.max(BOOKING_DEFAULTS.horizonDays, ...horizons.map((each) => Number(each) || 0))
  const today = Math.floor(now.getTime() / DAY_MS) * DAY_MS
  const ahead = Math.min(days, LONGEST_HORIZON_DAYS) + SPARE_DAYS
  return {from: today - DAY_MS, to: today + ahead * DAY_MS}
}

/** Every calendar and copy, and what to read them for, in one request. */
export async function survey(client: SanityClient, now: Date) {
  const found = await client.fetch<Found>(QUERY, {}, {perspective: 'raw'})
  return {
    calendars: found.calendars.filter(isCalendar),
    copies: found.copies,
    wanted: {window: windowAt(now, found.horizons), timeZone: officeZoneOf(found.timeZone)},
  }
}

export type Survey = Awaited<ReturnType<typeof survey>>
