import * as fc from 'fast-check'
import {expect, test} from 'vitest'
import {readQuestions} from '../../schemas/forms/read-questions.ts'
import {checkForm} from '../../schemas/forms/rules.ts'
import {en} from '../../schemas/languages/catalogues/en.ts'
import {field, step} from '../../seed/starters/builders/forms.ts'

const check = (fields, input, language = 'en') =>
  checkForm(readQuestions(fields).questions, input, {words: en.faults, language})

const YES_NO = {yes: 'Yes', no: 'No'}
const chain = [
  field('choice', 'a', 'A', {options: YES_NO}),
  field('choice', 'b', 'B', {options: YES_NO, onlyIf: ['a', 'yes']}),
  field('text', 'c', 'C', {onlyIf: ['b', 'yes']}),
]

test('a required field that a condition hides is not missed, and its value is dropped', () => {
  expect(check(chain, {a: 'yes', b: 'yes'}).errors).toEqual({c: 'Answer this question.'})
  expect(check(chain, {a: 'yes', b: 'no', c: 'Left over'})).toEqual({
    values: {a: 'yes', b: 'no'},
    errors: {},
  })
})

test('A shows B and B shows C, so undoing A takes C too', () => {
  expect(check(chain, {a: 'no', b: 'yes', c: 'Left over'})).toEqual({values: {a: 'no'}, errors: {}})
})

test('a condition on a later field, or on an option that is gone, hides nothing', () => {
  const fields = [
    field('text', 'early', 'Early', {onlyIf: ['a', 'yes']}),
    chain[0],
    field('text', 'late', 'Late', {onlyIf: ['a', 'maybe']}),
  ]
  expect(Object.keys(check(fields, {a: 'no'}).errors)).toEqual(['early', 'late'])
})

test.each([
  ['0', 'en', '0', undefined],
  [0, 'en', '0', undefined],
  ['-1', 'en', '-1', 'Write 0 or more.'],
  ['1,000', 'en', '1000', undefined],
  ['1.000', 'de', '1000', undefined],
  ['1,5', 'de', '1.5', undefined],
  ['1.5', 'de', '1.5', undefined],
  ['1 200,5', 'fr', '1200.5', undefined],
  ['١٢٫٥', 'ar', '12.5', undefined],
  ['5001', 'en', '5001', 'Write 5,000 or less.'],
  ['1e3', 'en', '1e3', 'Write a number.'],
  ['', 'en', '', 'Answer this question.'],
])('the required number %j, in %s, is %j', (n, language, value, error) => {
  const {values, errors} = check([field('number', 'n', 'N', {min: 0, max: 5000})], {n}, language)
  expect([values.n, errors.n]).toEqual([value, error])
})

const woods = {options: {ash: 'Ash', oak: 'Oak', elm: 'Elm'}}
const cv = (name, size = 10) => ({name, size})

test.each([
  ['date', {min: '2027-03-01'}, '2027-02-28', 'Choose March 1, 2027 or later.'],
  ['date', {}, '2027-02-30', 'Write the date as YYYY-MM-DD.'],
  ['phone', {}, 'call me', 'Check the number.'],
  ['phone', {}, '+٩٧١ ٥٠ ١٢٣', undefined],
  ['text', {longest: 3}, 'four', 'Keep this to 3 characters. It now has 4.'],
  ['text', {}, ['two', 'texts'], 'This must be text.'],
  ['choice', woods, 'fir', 'Choose one of: ash, oak, elm.'],
  ['choices', {...woods, min: 2}, ['ash', 'ash'], 'Choose at least 2.'],
  ['choices', {...woods, max: 1}, ['ash', 'oak'], 'Choose no more than 1.'],
  ['choices', woods, 'oak', undefined],
  ['consent', {}, 'no', 'Tick this to go on.'],
  ['consent', {}, true, undefined],
  ['file', {}, cv('', 0), 'Attach a file.'],
  ['file', {}, cv('CV.PDF'), undefined],
  ['file', {}, cv('cv.pdf.exe'), 'cv.pdf.exe is not one of these kinds of file: PDF.'],
  ['file', {megabytes: 1}, cv('cv.pdf', 1_000_001), 'cv.pdf is over 1 MB.'],
  ['file', {}, [cv('a.pdf'), cv('b.pdf')], 'Attach no more than 1.'],
])('a %s with %j, given %j: %s', (kind, limits, given, error) => {
  expect(check([field(kind, 'x', 'X', limits)], {x: given}).errors.x).toBe(error)
})

test('a code that is reserved or repeated gives way to the key, and an empty step is none', () => {
  const coded = (_key, code) => ({...field('text', code, 'X'), _key})
  const {questions, steps} = readQuestions([
    step('s1', 'Empty'),
    step('s2', 'First'),
    coded('k1', 'formType'),
    coded('k2', 'city'),
    step('s3', 'Second'),
    coded('k3', 'city'),
    coded('k4', '__proto__'),
    step('s4', 'Empty'),
  ])
  expect(questions.map(({name, step: at}) => `${at} ${name}`)).toEqual([
    '0 field-k1',
    '0 city',
    '1 field-k3',
    '1 field-k4',
  ])
  expect(steps).toEqual(['First', 'Second'])
})

test('whatever is stored and whatever is sent, only the form’s own names come out', async () => {
  const kinds = 'text longText email phone number date choice choices consent file'.split(' ')
  const any = fc.jsonValue({maxDepth: 2})
  const stored = fc.record({
    _type: fc.constantFrom(...kinds.map((kind) => `${kind}Field`), 'step'),
    label: fc.constant('X'),
    code: fc.constantFrom('a', 'b', 'c'),
    ...Object.fromEntries(
      ['_key', 'options', 'min', 'max', 'showIf', 'kinds', 'longest'].map((name) => [name, any]),
    ),
  })
  const input = fc.record({a: any, b: any, c: any})
  await fc.assert(
    fc.property(fc.array(stored, {maxLength: 5}), input, (fields, sent) => {
      const names = readQuestions(fields).questions.map(({name}) => name)
      expect(names).toEqual(expect.arrayContaining(Object.keys(check(fields, sent).values)))
      expect(new Set(names).size).toBe(names.length)
    }),
    {seed: 16, numRuns: 300},
  )
})
