import {expect, test} from 'vitest'
import {storedDay} from '../../../../schemas/statistics/days.ts'
import {changeOf, lastDays, periodProblem, reportOf} from '../../../../schemas/statistics/report.ts'
import {addTo, Tally} from '../../../../schemas/statistics/tally.ts'
import {statisticsCsv} from '../../../../studio/app/statistics/csv.ts'

function day(date, views, source = 'a.example') {
  const tally = new Tally()
  addTo(tally.totals, {views})
  tally.add('sources', source, {views})
  return storedDay(date, tally)
}

test.for([
  [200, 250, '+25% from 200'],
  [2000, 1990, '−0.5% from 2,000'],
  [0, 3, 'Up from 0'],
  [3, 0, '−100% from 3'],
  [0, 0, 'No change'],
])('from %i to %i reads “%s”', ([before, now, expected]) => {
  const report = reportOf(
    [day('2027-02-28', before), day('2027-03-01', now)],
    lastDays(7, '2027-03-07'),
  )
  expect(changeOf(report, 'views')).toBe(expected)
})

test('the CSV has every day and table, keeps a name from being a formula, and passes over damage', () => {
  const stored = [day('2027-03-01', 2, '=cmd()'), {day: '2027-03-02', totals: 'x', rows: '{'}]
  expect(
    statisticsCsv(reportOf(stored, lastDays(2, '2027-03-02')))
      .replaceAll('"', '')
      .trim()
      .split('\r\n'),
  ).toEqual([
    'Table,Name,Views,Visits,Leads,Bookings',
    'Total,2027-03-01 to 2027-03-02,2,0,0,0',
    'Days,2027-03-01,2,0,0,0',
    'Days,2027-03-02,0,0,0,0',
    "Sources,'=cmd(),2,0,0,0",
  ])
})

test.for([
  ['2027-02-30', '2027-03-01', 'is not a day'],
  ['2027-03-02', '2027-03-01', 'ends before it starts'],
  ['0002-03-02', '2027-03-01', 'two years at most'],
  ['', '2027-03-01', 'both days'],
])('the period from “%s” to %s is refused', ([from, to, cause]) => {
  expect(periodProblem({from, to})).toContain(cause)
})
