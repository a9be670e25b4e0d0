import {stringify} from 'csv-stringify/sync'
import * as fc from 'fast-check'
import {expect, test} from 'vitest'
import {COLUMNS, gridOf, overlay, ROWS} from '../../../../studio/app/inputs/table/grid.ts'
import {parseSpreadsheet} from '../../../../studio/app/inputs/table/spreadsheet-text.ts'

const drawn = (rows) => rows.map(({cells}) => cells.map((cell) => cell || '.').join('')).join(' ')
const grid = gridOf([
  {_key: 'one', cells: ['a', 'b']},
  {_key: 'two', cells: ['c', 'd']},
])

test.each([
  ['a\tb\r\nc\td\r\n', 'a|b / c|d'],
  ['"one\r\ntwo"\t"say ""hi"""', 'one\ntwo|say "hi"'],
  ['5" pipe\t"A" grade\t"open', '5" pipe|"A" grade|"open'],
  ['\tb\t\n\nc', '|b| /  / c'],
])('reads %j from a spreadsheet', (text, cells) => {
  expect(
    parseSpreadsheet(text)
      .map((line) => line.join('|'))
      .join(' / '),
  ).toBe(cells)
})

test('reads back whatever another library writes', () => {
  const cell = fc
    .string({unit: fc.constantFrom('a', '"', '\t', '\n', ',')})
    .map((text) => text.trim())
  const table = fc.array(fc.array(cell, {minLength: 2}), {minLength: 1})
  return fc.assert(
    fc.property(table, (lines) => {
      const text = stringify(lines, {delimiter: '\t', record_delimiter: '\r\n', quoted_match: /\n/})
      expect(parseSpreadsheet(text)).toEqual(lines)
    }),
    {seed: 1},
  )
})

test('a ragged, imported or missing table becomes a rectangle', () => {
  expect(drawn(gridOf([{cells: ['a']}, {cells: [1, null, 'b']}, null]))).toBe('a.. 1.b ...')
  expect(drawn(gridOf(undefined))).toBe('... ... ...')
})

test('a pasted block grows the grid, and rows keep their keys', () => {
  const pasted = overlay(grid, [['w', 'x'], ['y']], {row: 1, column: 1})
  expect(drawn(pasted)).toBe('ab. cwx .y.')
  expect(pasted.map(({_key}) => _key)).toEqual(['one', 'two', expect.any(String)])
})

test('rows and columns are added, moved and removed', () => {
  const results = (axis) =>
    [axis.insert(grid, 1), axis.move(grid, 0, 1), axis.remove(grid, 0)].map(drawn)
  expect(results(ROWS)).toEqual(['ab .. cd', 'cd ab', 'cd'])
  expect(results(COLUMNS)).toEqual(['a.b c.d', 'ba dc', 'b d'])
})
