import * as fc from 'fast-check'
import {evaluate, parse} from 'groq-js'
import {expect, test, vi} from 'vitest'
import {Table} from '../../../studio/lake/query/tables/table.ts'
import {datasetFor} from './plain-dataset.ts'
import {startLake} from './start-lake.ts'

const SEED = 20_270_102
const DATES = ['2027-01-01T00:00:00Z', '2027-01-01T01:00:00+01:00', '2026-06-01T00:00:00Z']

const loose = fc.constantFrom(
  '',
  'a',
  'Ab',
  'ba',
  ...DATES,
  '2027-01-01',
  0,
  2,
  true,
  false,
  null,
  ['a'],
  {},
)
const name = fc.nat(79).map((n) => (n % 10 === 9 ? `private.n${n}` : `n${n}`))
const id = fc
  .tuple(fc.constantFrom('', '', 'drafts.', 'versions.r.'), name)
  .map((parts) => parts.join(''))
const target = fc.constantFrom('n1', 'n2', 'n3').map((_ref) => ({_ref, _weak: true}))
const link = fc.oneof(
  target,
  fc.tuple(target, target).map(([outer, inner]) => ({...outer, inner})),
)
const document = fc.record(
  {_id: id, _type: fc.constantFrom('a', 'a', 'a', 'b', 'c'), x: loose, y: loose, link},
  {requiredKeys: ['_id', '_type']},
)
const mutation = fc.oneof(
  {weight: 4, arbitrary: document.map((createOrReplace) => ({createOrReplace}))},
  {weight: 1, arbitrary: id.map((deleted) => ({delete: {id: deleted}}))},
)

const field = fc.constantFrom(
  'x',
  'y',
  'lower(x)',
  'dateTime(x)',
  'coalesce(dateTime(y), x)',
  '_id',
  '_originalId',
  'link->x',
  '@',
)
const value = fc.oneof(
  loose.map((literal) => JSON.stringify(literal)),
  field,
  fc.constantFrom('$text', `dateTime("${DATES[0]}")`, '["a", 2, null, {}]', 'path("*")'),
)
const operator = fc.constantFrom('==', '!=', '<', '<=', '>', '>=', 'in')
const joined = (...parts) => fc.tuple(...parts).map((each) => each.join(' '))
const {condition} = fc.letrec<{condition: string}>((tie) => ({
  condition: fc.oneof(
    {maxDepth: 2},
    joined(field, operator, value),
    joined(fc.constantFrom('defined(y)', '_id in path("*")', '_type != "b"', '$text == "a"')),
    field,
    fc.tuple(field, value).map(([text, part]) => `count(string::split(${text}, ${part})) > 1`),
    fc.constantFrom(
      'references("n1")',
      'references(["n2", 1], "n3")',
      'references(x)',
      'x match $text',
      'x in *[_type == "c"].y',
    ),
    joined(tie('condition'), fc.constantFrom('&&', '||'), tie('condition')).map(
      (text) => `(${text})`,
    ),
    fc.tuple(tie('condition'), tie('condition')).map((both) => `coalesce(${both.join(', ')})`),
    tie('condition').map((inner) => `!(${inner})`),
  ),
}))
const types = fc.constantFrom(
  '_type == "a"',
  '_type in ["a", "b"]',
  '(_type == "a" || _type == "c" && y)',
)
const key = joined(field, fc.constantFrom('', 'asc', 'desc'))
const order = fc
  .array(key, {maxLength: 2})
  .map((keys) => (keys.length > 0 ? `| order(${keys.join(', ')})` : ''))
const slice = fc.constantFrom('', '[0]', '[2]', '[-1]', '[0...3]', '[1..4]', '[2..-2]', '[y][0]')
const fromBound = fc
  .tuple(field, operator, value, fc.constantFrom('asc', 'desc'))
  .map(([by, op, bound, way]) => [`${by} ${op} ${bound}`, `| order(${by} ${way})`])
const query = fc
  .tuple(types, fc.oneof(fc.tuple(condition, order), fromBound), slice)
  .map(([type, [rest, sorted], cut]) => `*[${type} && ${rest}] ${sorted} ${cut} {_id, x, y}`)

test('queries that tables answer give what plain groq-js gives, as documents change', async () => {
  const {lake, client, clientAs} = await startLake()
  const readers = {site: lake.createClient(), writer: await clientAs('writer')}
  const updates = vi.spyOn(Table.prototype, 'apply')
  const stored = new Map()
  async function write(changes) {
    await client.mutate(structuredClone(changes))
    for (const change of changes) {
      if (change.delete) stored.delete(change.delete.id)
      else stored.set(change.createOrReplace._id, structuredClone(change.createOrReplace))
    }
  }
  await write(await fc.sample(mutation, {seed: SEED, numRuns: 400}))

  const read = fc.tuple(
    query,
    fc.constantFrom('raw', 'published', 'drafts'),
    fc.constantFrom('site', 'writer'),
  )
  const reads = fc.array(read, {minLength: 4, maxLength: 4})
  // Each query runs before and after a write, so that its table is both built and updated.
  const agree = fc.asyncProperty(
    reads,
    fc.array(mutation, {minLength: 6}),
    async (asked, changes) => {
      for (const text of ['a', 'b']) {
        for (const [groq, perspective, reader] of asked) {
          const visible = [...stored.values()].filter(
            ({_id}) => reader === 'site' || !_id.includes('private.'),
          )
          const dataset = datasetFor(visible, perspective)
          const plain = await evaluate(parse(groq, {params: {text}}), {dataset})
          expect(await readers[reader].fetch(groq, {text}, {perspective})).toEqual(
            await plain.get(),
          )
        }
        if (text === 'a') await write(changes)
      }
    },
  )
  await fc.assert(agree, {seed: SEED, numRuns: 80, endOnFailure: true})
  expect(updates.mock.calls.length).toBeGreaterThan(250)
}, 120_000)

test('a table stays in order through a large write, and through impossible dates', async () => {
  const {client} = await startLake()
  const dated = (from, count, at) =>
    Array.from({length: count}, (_, n) => ({
      createOrReplace: {_id: `n${from + n}`, _type: 'a', at: at(from + n)},
    }))
  const inYear = (n) => `${1000 + n}-01-01T00:00:00Z`
  const newest = () => client.fetch('*[_type == "a"] | order(dateTime(at) desc) [0...2]._id')
  await client.mutate(dated(0, 30, inYear))
  expect(await newest()).toEqual(['n29', 'n28'])
  await client.mutate(dated(30, 300, inYear))
  expect(await newest()).toEqual(['n329', 'n328'])
  await client.mutate(dated(320, 10, () => '2027-13-01T00:00:00Z'))
  expect(await newest()).toEqual(['n319', 'n318'])
})
