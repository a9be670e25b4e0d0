import {expect, test} from 'vitest'
import {block, linkToPage, pageAt} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite()
const show = (...body) => site.show({_type: 'richText', body})
const markupOf = async (...body) =>
  (await show(...body)).document.querySelector('main > section > div > div').innerHTML

test('nests a list that starts deep inside one outer list', async () => {
  const page = await show(
    block('Audit', {listItem: 'number', level: 3}),
    block('Launch', {listItem: 'number', level: 1}),
  )
  expect(page.texts('main div > ol')).toHaveLength(1)
  expect(page.texts('main ol > li > ol > li > ol > li')).toEqual(['Audit'])
})

test('keeps all text around unknown marks, styles and objects', async () => {
  const glowing = {
    ...block(''),
    style: 'fancy',
    children: [{text: 'After', marks: ['glow', 'strong']}],
  }
  expect(await markupOf(block('Before'), {_type: 'priceTable'}, {_key: 'u'}, glowing)).toBe(
    '<p>Before</p><p><strong>After</strong></p>',
  )
  expect(site.logged).toContainEqual(expect.stringContaining('unknown type "priceTable"'))
})

test('keeps line breaks, and leaves out blank paragraphs and headings', async () => {
  expect(
    await markupOf(
      block('Suite 4\nMain Road'),
      block(''),
      block(' ', {style: 'h2'}),
      block('End', {style: 'h1'}),
    ),
  ).toBe('<p>Suite 4<br>Main Road</p><h2>End</h2>')
})

test('resolves links, and keeps the words of dead or unsafe ones', async () => {
  await site.put(pageAt('/about'))
  const markDefs = [
    {_key: 'a', _type: 'link', ...linkToPage('page-about')},
    {_key: 'b', _type: 'link', ...linkToPage('gone')},
    {_key: 'c', _type: 'link', href: 'javascript:alert(1)'},
  ]
  const children = markDefs.map(({_key}) => ({_type: 'span', text: _key, marks: [_key]}))
  expect((await markupOf({_type: 'block', markDefs, children})).replaceAll('<!-- -->', '')).toBe(
    '<p><a href="/about">a</a>bc</p>',
  )
})

test('keeps empty cells in place and fills out short rows', async () => {
  const page = await show({
    _type: 'table',
    rows: [{cells: ['A', 'B', 'C']}, {cells: ['x', '', 3]}, {cells: ['y']}],
  })
  expect(page.texts('tbody tr > *')).toEqual(['x', '', '3', 'y', '', ''])
})

test('leaves the braces in code alone', async () => {
  expect((await show({_type: 'code', code: '<p>{company}</p>'})).texts('pre')).toEqual([
    '<p>{company}</p>',
  ])
})

test('a page of many sections, and a text of many blocks, keep every part in its order', async () => {
  const texts = Array.from({length: 45}, (_, section) =>
    Array.from({length: section === 30 ? 450 : 1}, (_block, line) => `${section}.${line}`),
  )
  const page = await site.show(
    ...texts.map((lines) => ({_type: 'richText', body: lines.map((line) => block(line))})),
  )
  expect(page.texts('main section p')).toEqual(texts.flat())
})
