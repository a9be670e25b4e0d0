import {expect, onTestFinished, test, vi} from 'vitest'
import {slugField} from '../../schemas/fields/address.ts'
import {isEmail} from '../../schemas/forms/rules.ts'
import {instantOf, officeZoneOf} from '../../schemas/rules/dates.ts'
import {safeHref} from '../../schemas/rules/links.ts'
import {readPhone, telHref} from '../../schemas/rules/phones.ts'
import {search, searchable} from '../../schemas/rules/search.ts'

test.each([
  ['cafe', 'Café', true],
  ['CAFÉ', 'cafe\u0301', true],
  ['agent cost', 'What an AI agent really costs', true],
  ['five year', 'A five-year plan', true],
  ['five-year', 'A five year plan', true],
  ['email', 'E-mail', true],
  ["what's", 'What’s new', true],
  ['strasse lodz', 'Straße Łódź', true],
  ['312345678', '+81 3-1234-5678', true],
  ['03-1234-5678', '+81 3-1234-5678', true],
  ['+44 20 7946 0000', '020 7946 0000', true],
  ['東京', '東京都の事務所', true],
  ['?', 'Why?', true],
  ['?', 'Because', false],
  ['agent price', 'What an AI agent really costs', false],
  ['312345679', '+81 3-1234-5678', false],
])('%j finds %j: %s', (typed, text, isFound) => {
  expect(search([text], typed, (each) => [searchable([each])]).length > 0).toBe(isFound)
})

test.each([
  ['+44 (0)20 7946 0000', 'US', 'tel:+442079460000'],
  ['(+44) 020 7946 0000', '', 'tel:+442079460000'],
  ['0044 20 7946 0000', '', 'tel:+442079460000'],
  ['020 7946 0000', 'uk', 'tel:+442079460000'],
  ['+49 (0) 30 / 123 456-78', '', 'tel:+493012345678'],
  ['+39 06 1234 5678', '', 'tel:+390612345678'],
  ['(207) 555-0142 ext. 12', 'US', 'tel:+12075550142;ext=12'],
  ['1-800-FLOWERS', 'US', 'tel:+18003569377'],
  ['＋８１ ３－１２３４－５６７８', '', 'tel:+81312345678'],
  ['+44 20 7946 0000 or +44 20 7946 0001', '', 'tel:+442079460000'],
])('%j in %j dials %s', (written, country, href) => {
  expect(telHref(written, country)).toBe(href)
})

test.each(['tel:+44 (0)20 7946 0000', 'tel:%2B44%20%280%2920%207946%200000'])(
  'the link %j dials the same number',
  (address) => {
    expect(safeHref(address)).toBe('tel:+442079460000')
  },
)

test('a number that cannot be read whole is dialled as it stands, which the Studio warns of', () => {
  expect([readPhone('555-0100', 'US'), telHref('555-0100', 'US')]).toEqual([
    undefined,
    'tel:5550100',
  ])
})

test.each([
  ['a..b@example.com', false],
  ['.a@example.com', false],
  ['a.@example.com', false],
  ['a@-example.com', false],
  ['a@example.c', false],
  ["o'neil+tag.x@sub.example.co.uk", true],
  ['zoë@bücher.example', true],
])('%j is an email address: %s', (text, isOne) => {
  expect(isEmail(text)).toBe(isOne)
})

test.each([
  ['Straße Łódź', 'strasse-lodz'],
  ['О нас', 'o-nas'],
  ['会社概要', '会社概要'],
  ['من نحن؟', 'من-نحن'],
  ['हमारे बारे में', 'हमारे-बारे-में'],
  ['Crème brûlée 🎉', 'creme-brulee'],
])('the title %j suggests the address %s', async (title, slug) => {
  expect(await slugField('/blog').options.slugify(title)).toBe(slug)
})

test("a time with no zone is in UTC whatever the machine's zone, as is an unknown office zone", () => {
  onTestFinished(() => void vi.unstubAllEnvs())
  vi.stubEnv('TZ', 'Asia/Tokyo')
  expect(new Date(0).getHours()).toBe(9)
  const times = ['2027-02-01T10:00', '2027-02-01 10:00:00', '2027-02-01T19:00+09:00']
  expect(new Set(times.map(instantOf))).toEqual(new Set([Date.UTC(2027, 1, 1, 10)]))
  expect([undefined, 'Mars/Base', 'Europe/London '].map(officeZoneOf)).toEqual([
    'America/New_York',
    'UTC',
    'Europe/London',
  ])
})
