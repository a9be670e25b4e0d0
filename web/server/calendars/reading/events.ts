import ICAL from 'ical.js'
import {DAY_MS, type Moment, type ReadMoment, type Zone} from './times.ts'

/** Whole days follow the clock when it changes. The rest is exact. */
export interface Length {
  days: number
  ms: number
}

export interface Occurrence {
  start: Moment & {zone: Zone}
  length: Length
}

export interface CalendarEvent extends Occurrence {
  uid: string
  isFree: boolean
  rules: ICAL.Recur[]
  added: Occurrence[]
  left: Moment[]
  /** The occurrence of its series that it stands in for. */
  replaces: Moment | undefined
  /** It stands in for all later ones too. */
  isOnward: boolean
}

/** As parsed, without the zone that ical.js would guess. */
const valuesOf = (property: ICAL.Property): unknown[] => property.jCal.slice(3)

const wordOf = (component: ICAL.Component, name: string) =>
  String(component.getFirstPropertyValue(name) ?? '')
    .trim()
    .toUpperCase()

function lengthOf(duration: unknown): Length {
  const parsed = ICAL.Duration.fromString(String(duration))
  const days = parsed.isNegative ? 0 : parsed.weeks * 7 + parsed.days
  return {days, ms: parsed.toSeconds() * 1000 - days * DAY_MS}
}

function between(start: Occurrence['start'], end: Moment): Length {
  if (start.isDay) return {days: Math.max(1, Math.ceil((end.wall - start.wall) / DAY_MS)), ms: 0}
  return {days: 0, ms: (end.zone ?? start.zone)(end.wall) - start.zone(start.wall)}
}

/** The dates or periods that a property lists. A date is given the `usual` length. */
export function occurrencesIn(
  property: ICAL.Property,
  read: ReadMoment,
  zone: Zone,
  usual: Length,
) {
  return valuesOf(property).map((value): Occurrence => {
    const [from, to]: unknown[] = Array.isArray(value) ? value : [value]
    const moment = read(from, property)
    const start = {...moment, zone: moment.zone ?? zone}
    if (to === undefined) return {start, length: usual}
    const isDuration = typeof to === 'string' && to.includes('P')
    return {start, length: isDuration ? lengthOf(to) : between(start, read(to, property))}
  })
}

/** Only when an event is, and nothing of what it is about. Days are those of the owner's zone. */
export function readEvent(
  event: ICAL.Component,
  read: ReadMoment,
  ownZone: Zone,
): CalendarEvent | undefined {
  const moments = (name: string) =>
    event.getAllProperties(name).flatMap((each) => valuesOf(each).map((value) => read(value, each)))
  const [replaces] = moments('recurrence-id')
  const [first = replaces] = moments('dtstart')
  if (!first) return undefined
  const start = {...first, zone: first.zone ?? ownZone}
  const [end] = moments('dtend')
  const [duration = start.isDay ? 'P1D' : 'PT0S'] = event
    .getAllProperties('duration')
    .flatMap(valuesOf)
  const length = end ? between(start, end) : lengthOf(duration)
  return {
    uid: wordOf(event, 'uid'),
    start,
    length,
    isFree:
      wordOf(event, 'transp') === 'TRANSPARENT' ||
      wordOf(event, 'status') === 'CANCELLED' ||
      wordOf(event, 'x-microsoft-cdo-busystatus') === 'FREE',
    rules: event
      .getAllProperties('rrule')
      .map((each) => each.getFirstValue())
      .filter((rule) => rule instanceof ICAL.Recur),
    added: event
      .getAllProperties('rdate')
      .flatMap((each) => occurrencesIn(each, read, start.zone, length)),
    left: moments('exdate'),
    replaces,
    isOnward: event.getFirstProperty('recurrence-id')?.getParameter('range') === 'THISANDFUTURE',
  }
}
