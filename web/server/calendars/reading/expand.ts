import ICAL from 'ical.js'
import {Unreadable} from '../unreadable.ts'
import type {CalendarEvent, Length, Occurrence} from './events.ts'
import {DAY_MS, fieldsOf, wallOf, type Moment} from './times.ts'

/** In milliseconds since 1970. The end is excluded. */
export interface Span {
  from: number
  to: number
}

/** Every day for a century, or every hour for four years. */
const MOST_REPEATS = 37_000

const roughly = ({days, ms}: Length) => days * DAY_MS + ms

/** No clock is a day from UTC, so this spares most events the cost of their zone. */
const isNear = ({start, length}: Occurrence, {from, to}: Span) =>
  start.wall - DAY_MS < to && start.wall + roughly(length) + DAY_MS > from

/** The part of each occurrence that lies in the window. */
export const spansOf = (occurrences: Occurrence[], window: Span): Span[] =>
  occurrences
    .filter((each) => isNear(each, window))
    .map(({start: {wall, zone}, length: {days, ms}}) => ({
      from: Math.max(window.from, zone(wall)),
      to: Math.min(window.to, zone(wall + days * DAY_MS) + ms),
    }))
    .filter(({from, to}) => from < to)

function* repeatsOf(rule: ICAL.Recur, {start, length}: Occurrence, window: Span) {
  const {until} = rule
  const last = until ? wallOf(until) + (until.isDate ? DAY_MS - 1 : 0) : Infinity
  if (last + roughly(length) + 2 * DAY_MS < window.from) return
  const endsInUtc = until?.zone === ICAL.Timezone.utcTimezone && !start.isDay
  const isOver = (wall: number) =>
    wall + DAY_MS > last && (endsInUtc ? start.zone(wall) : wall) > last

  // ical.js would compare the end, which is in UTC, with clock times.
  const endless = rule.clone()
  endless.until = null
  const times = endless.iterator(ICAL.Time.fromData(fieldsOf(start.wall)))
  for (let count = 0; count < MOST_REPEATS; count++) {
    const time: ICAL.Time | null = times.next()
    const wall = time ? wallOf(time) : Infinity
    if (wall - DAY_MS > window.to || isOver(wall)) return
    yield {start: {...start, wall}, length}
  }
  throw new Unreadable('An event in the calendar repeats too often to be read.')
}

const dayOf = ({wall}: Moment) => Math.floor(wall / DAY_MS)

/** Negative if the occurrence starts before the moment, and zero if that names it. */
function compare({start}: Occurrence, moment: Moment) {
  const days = dayOf(start) - dayOf(moment)
  if (start.isDay || moment.isDay || Math.abs(days) > 2) return days
  return start.zone(start.wall) - (moment.zone ?? start.zone)(moment.wall)
}

/** On the clock, if both are on the same one. */
const shiftOf = (from: Moment, to: Occurrence['start']) =>
  from.zone && from.zone !== to.zone ? to.zone(to.wall) - from.zone(from.wall) : to.wall - from.wall

/** When an event is busy, but for the occurrences that `changes`, events of the same UID, replace. */
export function expand(event: CalendarEvent, changes: CalendarEvent[], window: Span): Span[] {
  const replacing = changes.flatMap(({replaces, ...change}) =>
    replaces ? [{...change, replaces}] : [],
  )
  const onward = replacing
    .filter(({isOnward}) => isOnward)
    .map((change) => ({...change, shift: shiftOf(change.replaces, change.start)}))
    .sort((a, b) => a.replaces.wall - b.replaces.wall)
  if (event.isFree && onward.length === 0) return []

  const reach = Math.max(0, ...onward.map(({shift, length}) => Math.abs(shift) + roughly(length)))
  const wider = {from: window.from - reach, to: window.to + reach}
  const gone = [...event.left, ...replacing.map(({replaces}) => replaces)]
  const repeats = event.rules.flatMap((rule) => [...repeatsOf(rule, event, wider)])
  const busy = [event, ...event.added, ...repeats]
    .filter((each) => isNear(each, wider) && gone.every((moment) => compare(each, moment) !== 0))
    .flatMap((each) => {
      const change = onward.findLast(({replaces}) => compare(each, replaces) > 0)
      if ((change ?? event).isFree) return []
      if (!change) return each
      return {start: {...each.start, wall: each.start.wall + change.shift}, length: change.length}
    })
  return spansOf(busy, window)
}
