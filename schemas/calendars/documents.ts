// A host has up to three documents of these kinds, each under the last part of the host's id.
// None has a form: the Studio changes them through `changes.ts`.
import {keyOf} from '../inbox/ids.ts'

export const CALENDAR_TYPE = 'pagewright.calendar'
/**
 * All that is kept of a host's calendar: merged `busy` times, which hold until `goodUntil`, and when it
 * was last read or why it could not be. Editors read it, so its `source` is only a keyed hash of the address.
 */
export const BUSY_TYPE = 'pagewright.busy'
export const FEED_TYPE = 'pagewright.hostFeed'

/** The embedded store keeps `private.admin.` to administrators. */
export const CALENDAR_PREFIX = 'private.admin.calendar.'

export const calendarIdOf = (host: string) => CALENDAR_PREFIX + keyOf(host)
export const busyIdOf = (host: string) => `private.busy.${keyOf(host)}`
export const feedIdOf = (host: string) => `private.feed.${keyOf(host)}`

// By id as well, since a role that cannot write there can still use the type.
export const CALENDARS = `_type == "${CALENDAR_TYPE}" && _id in path("${CALENDAR_PREFIX}*")`
export const BUSY_COPIES = `_type == "${BUSY_TYPE}" && _id in path("private.busy.*")`
export const FEEDS = `_type == "${FEED_TYPE}" && _id in path("private.feed.*")`

export const FEED_TOKEN_BYTES = 20
export const feedPath = (token: string) => `/my/calendar/${token}.ics`

/** ISO instants. The end is excluded. */
export interface BusyTime {
  from: string
  to: string
}

export const REFRESH_MINUTES = 5
/** How long the last good copy stands in for a calendar that cannot be read. */
export const HOLD_HOURS = 12
