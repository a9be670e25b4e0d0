import {runInNewContext} from 'node:vm'
import ICAL from 'ical.js'
import type {BusyTime} from '../../../../schemas/calendars/documents.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {Unreadable} from '../unreadable.ts'
import {occurrencesIn, readEvent} from './events.ts'
import {expand, spansOf, type Span} from './expand.ts'
import {momentsIn, namedZone} from './times.ts'

const DEADLINE_MS = 10_000
const MOST_TIMES = 5000
const NOT_A_CALENDAR =
  'The address gives something other than a calendar, such as a page that asks to sign in.'

/** Exchange can wrap the UID of an invite in one of its own, in hexadecimal. */
const OUR_UID = new RegExp(`@pagewright$|${Buffer.from('@pagewright').toString('hex')}(00)?$`, 'i')

const READ_PROPERTY =
  /^(BEGIN|END|UID|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|TRANSP|STATUS|FREEBUSY|TZID|TZOFFSETFROM|TZOFFSETTO|X-WR-TIMEZONE|X-MICROSOFT-CDO-BUSYSTATUS)[:;]/i

export interface ToRead {
  file: Uint8Array
  window: Span
  /** For days, and for times with no zone, unless the calendar names its owner's. */
  timeZone: string
  deadlineMs?: number
}

export type Reading = {busy: BusyTime[]} | {problem: string}

function spansIn(calendar: ICAL.Component, {window, timeZone}: ToRead): Span[] {
  const read = momentsIn(calendar)
  const zone =
    namedZone(String(calendar.getFirstPropertyValue('x-wr-timezone'))) ?? namedZone(timeZone)
  if (!zone) throw new RangeError('Not a time zone.')
  const events = calendar
    .getAllSubcomponents('vevent')
    .flatMap((event) => readEvent(event, read, zone) ?? [])
    // A booking holds its own time. Its copy would block moving it, and outlast its cancellation.
    .filter(({uid}) => !OUR_UID.test(uid))
  const changes = Map.groupBy(
    events.filter(({replaces}) => replaces),
    ({uid}) => uid,
  )
  const periods = calendar
    .getAllSubcomponents('vfreebusy')
    .flatMap((each) => each.getAllProperties('freebusy'))
    .filter((each) => each.getParameter('fbtype') !== 'FREE')
    .flatMap((each) => occurrencesIn(each, read, zone, {days: 0, ms: 0}))
  return [
    ...events.flatMap((event) =>
      event.replaces
        ? spansOf(event.isFree ? [] : [event], window)
        : expand(event, changes.get(event.uid) ?? [], window),
    ),
    ...spansOf(periods, window),
  ]
}

function merged(spans: Span[]): BusyTime[] {
  const joined: Span[] = []
  for (const span of spans.toSorted((a, b) => a.from - b.from)) {
    const last = joined.at(-1)
    if (last && span.from <= last.to) last.to = Math.max(last.to, span.to)
    else joined.push({...span})
  }
  if (joined.length > MOST_TIMES)
    throw new Unreadable(`The calendar has more than ${MOST_TIMES} busy times ahead.`)
  return joined.map(({from, to}) => ({from: new Date(from).toJSON(), to: new Date(to).toJSON()}))
}

/** iCloud writes places with bare line breaks in them, for which ical.js refuses the whole file. */
const timesOnly = (text: string) =>
  text
    .replace(/\r?\n[ \t]/g, '')
    .split(/\r?\n/)
    .filter((line) => READ_PROPERTY.test(line))
    .join('\r\n')

function busyIn(source: ToRead) {
  const text = new TextDecoder().decode(source.file).trim()
  if (!/^BEGIN:VCALENDAR/i.test(text)) throw new Unreadable(NOT_A_CALENDAR)
  const parsed: unknown[] = ICAL.parse(timesOnly(text))
  const calendars = typeof parsed[0] === 'string' ? [parsed] : parsed.filter(Array.isArray)
  return merged(calendars.flatMap((each) => spansIn(new ICAL.Component(each), source)))
}

/** The times at which an iCalendar file is busy. All or nothing: a part would offer busy times. */
export function readBusyTimes(source: ToRead): Reading {
  try {
    // Only this can interrupt ical.js, which searches for ever for a day such as February 30.
    const timeout = source.deadlineMs ?? DEADLINE_MS
    return {busy: runInNewContext('read()', {read: () => busyIn(source)}, {timeout})}
  } catch (error) {
    if (error instanceof Unreadable) return {problem: error.message}
    // The parser's own message would quote the calendar.
    return stringAt(error, 'code') === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
      ? {problem: 'The calendar’s repeating events take too long to work out.'}
      : {problem: 'The calendar is cut short, or is not valid iCalendar.'}
  }
}
