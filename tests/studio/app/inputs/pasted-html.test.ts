// @vitest-environment jsdom
import {expect, test} from 'vitest'
import {blocksOf} from '../../../../studio/app/inputs/text/pasted-html.ts'
import {GOOGLE_DOCS, WORD} from './word-processors.ts'

function outline({rows, style, listItem, level, children, markDefs}) {
  if (rows) return rows.map(({cells}) => cells)
  const spans = children.map(({text, marks}) =>
    marks.length > 0
      ? `[${text}](${marks.map((mark) => markDefs.find(({_key}) => _key === mark)?.href ?? mark).join()})`
      : text,
  )
  return `${listItem ? listItem + level : style}: ${spans.join('')}`
}
const outlineOf = (html) => blocksOf(html).map(outline)

test.each(Object.entries({WORD, GOOGLE_DOCS}))('keeps the structure of %s', (_name, html) => {
  expect(outlineOf(html)).toEqual([
    'h2: Planting a hedge',
    'normal: Dig in [late autumn](strong), as [the guide](https://example.com/guide) and my notes say.',
    'h3: What you need',
    'bullet1: A spade',
    'bullet2: A sharp one',
    'number1: Dig',
    'number1: Plant',
    [
      ['Plant', 'Spacing'],
      ['Beech', '45 cm\nin two rows'],
    ],
    'normal: Water well.',
  ])
})

test('headings stay where they are when none is an h1, and none goes below h4', () => {
  expect(outlineOf('<h2>A</h2><h3>B</h3><h6>C</h6>')).toEqual(['h2: A', 'h3: B', 'h4: C'])
})

test('merged cells keep the columns after them in place', () => {
  const html = '<table><tr><td rowspan=2>A<td colspan=2>B<td>C<tr><td>D<td>E<br>F</table>'
  expect(outlineOf(html)).toEqual([
    [
      ['A', 'B', '', 'C'],
      ['', 'D', 'E\nF', ''],
    ],
  ])
})

test('a table of one cell is text, and a link that would run script is only its words', () => {
  expect(outlineOf('<table><tr><td><a href="javascript:alert(1)">Hi</a></table>')).toEqual([
    'normal: Hi',
  ])
})
