import {readFileSync} from 'node:fs'
import {glob} from 'node:fs/promises'
import {parseSync} from 'vite'
import {expect, test} from 'vitest'
import {pickerSetupOf} from '../../schemas/booking/picker.ts'
import {scheduleOf} from '../../schemas/booking/schedule.ts'
import {en} from '../../schemas/languages/catalogues/en.ts'
import {languageProblem} from '../../schemas/languages/languages.ts'
import {CATALOGUES, localeOf} from '../../schemas/languages/locale.ts'
import {createModel} from '../../schemas/model/model.ts'
import {pathOf, routingOf} from '../../schemas/model/routing.ts'
import {formatDay} from '../../schemas/rules/dates.ts'
import {messagesOf, speaking, wordingIn} from '../support/languages.ts'

const placeholdersIn = (text) => (text.match(/\{\w+\}/g) ?? []).toSorted()

test.each([...CATALOGUES])(
  'the messages of %s have the placeholders of the English',
  (_, words) => {
    const english = new Map(messagesOf(en))
    const faults = messagesOf(words).filter(([name, text]) => {
      const original = english.get(name) ?? english.get(name.replace(/\w+$/, 'other'))
      // Arabic says "two results" in one word.
      const spelt = /\.(zero|one|two)$/.test(name) && !text.includes('{count}') ? '{count}' : ''
      return placeholdersIn(text + spelt).join() !== placeholdersIn(original).join()
    })
    expect(faults).toEqual([])
  },
)

test('1, 2, 5 and 22 in Polish take the forms that staff supply for them', () => {
  const {words, say} = localeOf(
    'pl',
    wordingIn('pl', {
      'search.found.one': '{count} wynik',
      'search.found.few': '{count} wyniki',
      'search.found.many': '{count} wyników',
    }),
  )
  expect([1, 2, 5, 22, 12_345].map((count) => say(words.search.found, {count}))).toEqual([
    '1 wynik',
    '2 wyniki',
    '5 wyników',
    '22 wyniki',
    '12\u00a0345 wyników',
  ])
  expect([words.search.name, en.search.found.few]).toEqual(['Search', undefined])
})

test("a region has its language's catalogue, and a visitor's text is never filled in", () => {
  const {words, say} = localeOf('fr-ca')
  expect(say(words.lists.place, {page: '{pages}', pages: 3})).toBe('Page {pages} sur 3')
})

test.each([
  ['en', 'January 5, 2027', '2:00 PM', 'SMTWTFS'],
  ['en-gb', '5 January 2027', '14:00', 'MTWTFSS'],
  ['de', '5. Januar 2027', '14:00', 'MDMDFSS'],
  ['ar-eg', '٥ يناير ٢٠٢٧', '٢:٠٠ م', 'سحنثرخج'],
])('%s writes %s and %s, and its week is %s', (language, ...expected) => {
  const {timeLabels, week} = pickerSetupOf(scheduleOf({booking: {times: ['14:00']}}), language)
  expect([formatDay('2027-01-05', language), ...timeLabels, week.letters.join('')]).toEqual(
    expected,
  )
})

test('a code is refused if it is none, or if its prefix is the site’s own', () => {
  expect(
    ['fr', 'pt_BR', 'zh-Hant', 'es-419', 'my-MM'].flatMap((code) => languageProblem(code) ?? []),
  ).toEqual([])
  expect(languageProblem('French')).toContain('not a language code')
  expect(languageProblem('my')).toContain('my-MM')
})

test("a collection's own field named language is left to it", () => {
  const fields = ['title', 'language'].map((name) => ({name, type: 'string'}))
  const definition = {name: 'course', type: 'document', fields}
  const model = createModel({collections: [{definition, plural: 'Courses', path: '/courses'}]})
  const course = {_type: 'course', slug: {current: 'basics'}, language: 'fr'}
  expect(pathOf(course, routingOf(model, [speaking(['en', 'fr'])]))).toBe('/courses/basics')
})

/** Texts in a file that read like English: markup's text, a label, or a string that starts a sentence. */
function wordsIn(node, parent) {
  if (typeof node !== 'object' || !node) return []
  if (['TaggedTemplateExpression', 'ThrowStatement', 'TSLiteralType'].includes(node.type)) return []
  if (node.callee?.object?.name === 'console' || parent?.computed) return []
  const text = node.type === 'TemplateElement' ? node.value.raw : node.value
  const isLabel = node.type === 'JSXText' || /label|title|placeholder|alt/i.test(parent?.name?.name)
  if (typeof text === 'string')
    return (isLabel ? /[a-z]/i : /^[A-Z][a-z]+\b/).test(text) ? [text.trim()] : []
  return Object.values(node).flatMap((child) => wordsIn(child, node))
}

test('no component has words of its own, even for a state that only a browser reaches', async () => {
  const files = await Array.fromAsync(glob('web/{ui,sections}/**/*.{ts,tsx}'))
  const found = files.flatMap((file) =>
    wordsIn(parseSync(file, readFileSync(file, 'utf8')).program),
  )
  expect(files.length).toBeGreaterThan(100)
  expect(found).toEqual([])
})

test('styles name no side, so that they turn round in a right-to-left language', async () => {
  const SIDED =
    /\b(margin|padding|border)-?(left|right)\b|^\s*(left|right):|(text-align|float): (left|right)|\bto (left|right)\b|(margin|padding|inset): [^ ;(]+ (?<end>[^ ;(]+) [^ ;(]+ (?!\k<end>;)[^ ;()]+;/gim
  const files = await Array.fromAsync(glob('web/{ui,sections}/**/*.{ts,tsx,css}'))
  expect(files.flatMap((file) => readFileSync(file, 'utf8').match(SIDED) ?? [])).toEqual([])
})
