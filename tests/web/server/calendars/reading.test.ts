import {expect, test} from 'vitest'
import {readBusyTimes} from '../../../../web/server/calendars/reading/busy-times.ts'
import {calendar, event} from './provider.ts'

// Berlin's clocks go forward on Sunday, March 28.
const window = {from: Date.parse('2027-03-14'), to: Date.parse('2027-04-14')}

const read = (text, more) =>
  readBusyTimes({file: Buffer.from(text), window, timeZone: 'America/New_York', ...more})

function busy(...parts) {
  const reading = read(calendar(...parts))
  const short = (instant) => instant.slice(5, 16)
  return reading.problem ?? reading.busy.map(({from, to}) => `${short(from)} ${short(to)}`)
}

const berlin = (name, time) => `${name};TZID=Europe/Berlin:${time}00`
const hourAt = (time, ...lines) => event(berlin('DTSTART', time), 'DURATION:PT1H', ...lines)
const mondays = (uid, ...lines) =>
  event(
    `UID:${uid}`,
    berlin('DTSTART', '20190107T0900'),
    berlin('DTEND', '20190107T1000'),
    'RRULE:FREQ=WEEKLY;BYDAY=MO',
    ...lines,
  )
const starts = (...parts) => busy(...parts).map((span) => span.slice(0, 11))

test('a weekly event keeps its hour across a clock change, but for one left out and one moved', () => {
  expect(
    busy(
      mondays('a', berlin('EXDATE', '20270322T0900')),
      hourAt('20270406T1400', 'UID:a', berlin('RECURRENCE-ID', '20270405T0900')),
    ),
  ).toEqual([
    '03-15T08:00 03-15T09:00',
    '03-29T07:00 03-29T08:00',
    '04-06T12:00 04-06T13:00',
    '04-12T07:00 04-12T08:00',
  ])
})

test('an occurrence with no series is busy', () => {
  const lone = hourAt('20270316T0900', 'UID:a', berlin('RECURRENCE-ID', '20270316T0900'))
  expect(starts(lone)).toEqual(['03-16T08:00'])
})

test('an exception to one series leaves another at the same hour alone', () => {
  const moved = hourAt('20270316T0900', 'UID:a', berlin('RECURRENCE-ID', '20270315T0900'))
  expect(starts(mondays('a'), mondays('b'), moved).slice(0, 2)).toEqual([
    '03-15T08:00',
    '03-16T08:00',
  ])
})

test('an occurrence is moved into the window, out of it, and with all that follow', () => {
  expect(
    starts(
      mondays('a'),
      hourAt('20270317T0900', 'UID:a', berlin('RECURRENCE-ID', '20280103T0900')),
      hourAt('20270101T0900', 'UID:a', 'RECURRENCE-ID:20270315T080000Z'),
      hourAt(
        '20270330T1100',
        'UID:a',
        berlin('RECURRENCE-ID;RANGE=THISANDFUTURE', '20270329T0900'),
      ),
    ),
  ).toEqual(['03-17T08:00', '03-22T08:00', '03-30T09:00', '04-06T09:00', '04-13T09:00'])
})

test.for([
  ['W. Europe Standard Time', '07:00'],
  ['/mozilla.org/20050126_1/Europe/Berlin', '07:00'],
  ['Customized Time Zone', '03:30'],
  ['Nowhere', '13:00'],
])('09:00 in the zone %s is %s in UTC', ([zone, time]) => {
  const definition = `BEGIN:VTIMEZONE TZID:Customized_Time_Zone BEGIN:STANDARD DTSTART:16010101T000000 TZOFFSETFROM:+0530 TZOFFSETTO:+0530 END:STANDARD END:VTIMEZONE`
  const lines = definition.split(' ').map((line) => line.replaceAll('_', ' '))
  expect(starts(lines, event(`DTSTART;TZID=${zone}:20270401T090000`, 'DURATION:PT1H'))).toEqual([
    `04-01T${time}`,
  ])
})

test("an all-day event is the owner's day, without its end", () => {
  const day = event('DTSTART;VALUE=DATE:20270328', 'DTEND;VALUE=DATE:20270329')
  expect(busy('X-WR-TIMEZONE:Europe/Berlin', day)).toEqual(['03-27T23:00 03-28T22:00'])
  expect(busy(day)).toEqual(['03-28T04:00 03-29T04:00'])
  expect(busy(event('DTSTART:20270328'))).toEqual(['03-28T04:00 03-29T04:00'])
  expect(busy(event('DTSTART;VALUE=DATE:19800328', 'RRULE:FREQ=YEARLY'))).toEqual(busy(day))
})

test.for(['TRANSP:TRANSPARENT', 'STATUS:CANCELLED', 'X-MICROSOFT-CDO-BUSYSTATUS:FREE'])(
  '%s is free, for an event, a series and one occurrence',
  (line) => {
    expect(busy(hourAt('20270316T0900', line), mondays('a', line))).toEqual([])
    const one = event('UID:a', berlin('RECURRENCE-ID', '20270315T0900'), line)
    expect(starts(mondays('a'), one)[0]).toBe('03-22T08:00')
  },
)

test.for([
  ['UNTIL=20270317T080000Z', 3],
  ['UNTIL=20270317T075959Z', 2],
  ['UNTIL=20270317', 3],
  ['COUNT=4', 4],
])('a daily series with %s has %i occurrences', ([end, count]) => {
  expect(starts(hourAt('20270315T0900', `RRULE:FREQ=DAILY;${end}`))).toHaveLength(count)
})

test('a place with bare line breaks, as iCloud writes it, spoils nothing', () => {
  const place =
    'X-APPLE-STRUCTURED-LOCATION;VALUE=URI;X-ADDRESS="1 High St\nLeeds\nEngland";X-TITLE=Home:geo:53.8,-1.5'
  expect(busy(hourAt('20270315T0900', place))).toEqual(['03-15T08:00 03-15T09:00'])
})

test('a zone such as PST is unknown, and so the owner’s', () => {
  expect(busy(event('DTSTART;TZID=PST:20270315T090000', 'DURATION:PT1H'))).toEqual([
    '03-15T13:00 03-15T14:00',
  ])
})

test('added dates and periods are busy', () => {
  expect(
    busy(
      hourAt(
        '20200101T0900',
        berlin('RDATE', '20270316T0900'),
        'RDATE;VALUE=PERIOD:20270317T080000Z/PT2H',
      ),
      ['BEGIN:VFREEBUSY', 'FREEBUSY:20270318T080000Z/20270318T083000Z', 'END:VFREEBUSY'],
    ),
  ).toEqual(['03-16T08:00 03-16T09:00', '03-17T08:00 03-17T10:00', '03-18T08:00 03-18T08:30'])
})

test('times are merged, sorted and cut to the window, and nothing else is kept', () => {
  const long = event('DTSTART:20200101T000000Z', 'DTEND:20270315T000000Z', 'SUMMARY:Leave')
  const text = calendar(
    hourAt('20270316T1000'),
    hourAt('20270316T0900'),
    long,
    hourAt('20280101T0900'),
  )
  expect(read(`\uFEFF${text}`)).toEqual({
    busy: [
      {from: '2027-03-14T00:00:00.000Z', to: '2027-03-15T00:00:00.000Z'},
      {from: '2027-03-16T08:00:00.000Z', to: '2027-03-16T10:00:00.000Z'},
    ],
  })
})

test('our own invites are left out', () => {
  const wrapped = `040000008200E000${Buffer.from('vCal-Uid1a@pagewright\0').toString('hex')}`
  expect(
    busy(hourAt('20270316T0900', 'UID:1a@pagewright'), hourAt('20270317T0900', `UID:${wrapped}`)),
  ).toEqual([])
})

test('a rule that repeats every second, or never finds a day, is given up', () => {
  expect(busy(hourAt('20190101T0900', 'RRULE:FREQ=SECONDLY'))).toMatch(/repeats too often/)
  const never = calendar(hourAt('20270101T0900', 'RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30'))
  expect(read(never, {deadlineMs: 50}).problem).toMatch(/take too long/)
})

test.for([
  ['<!doctype html><title>Sign in</title>', /sign in/],
  ['', /other than a calendar/],
  [calendar(hourAt('20270316T0900')).replace('END:VCALENDAR', ''), /cut short/],
  [calendar(event('DTSTART:Dentist')), /^The calendar is cut short, or is not valid iCalendar.$/],
])('%j is not taken for an empty calendar', ([text, problem]) => {
  expect(read(text).problem).toMatch(problem)
})
