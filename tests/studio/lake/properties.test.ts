import * as fc from 'fast-check'
import {evaluate, parse} from 'groq-js'
import {applyPatch} from 'mendoza'
import {expect, test} from 'vitest'
import type {LakeDocument} from '../../../studio/lake/documents/document.ts'
import {effectsOf} from '../../../studio/lake/history/effects.ts'
import {datasetFor} from './plain-dataset.ts'
import {startLake} from './start-lake.ts'

const SEED = 20_270_101

const word = fc.constantFrom('a', 'b', 'c', 'private.d')
const id = fc
  .tuple(fc.constantFrom('', '', 'drafts.', 'versions.r.'), word)
  .map((parts) => parts.join(''))
const loose = fc.oneof(word, fc.array(word, {maxLength: 2}), fc.constantFrom(null, 1, true))
const link = word.map((_ref) => ({_ref, _weak: true}))
const document = fc.record(
  {
    _id: id,
    _type: fc.constantFrom('a', 'b'),
    kind: loose,
    slug: fc.record({current: loose}),
    link,
    links: fc.array(link, {maxLength: 2}),
  },
  {requiredKeys: ['_id', '_type']},
)
const mutation = fc.oneof(
  {weight: 4, arbitrary: document.map((createOrReplace) => ({createOrReplace}))},
  {weight: 1, arbitrary: id.map((deleted) => ({delete: {id: deleted}}))},
)

const field = fc.constantFrom(
  '_id',
  '_type',
  '_originalId',
  'kind',
  '@.kind',
  'slug.current',
  'link._ref',
  'link->kind',
)
const value = fc.oneof(
  fc.oneof(loose, id).map((literal) => JSON.stringify(literal)),
  field,
  fc.constantFrom(
    '$one',
    '$many',
    '^._id',
    '^.kind',
    '^.links[]._ref',
    "[^.kind, 'a']",
    'path("*")',
    "*[_type == 'a']._id",
    '*[_id == ^._id].kind',
  ),
)
const {filter} = fc.letrec<{filter: string}>((tie) => ({
  filter: fc.oneof(
    {maxDepth: 3},
    fc
      .tuple(field, fc.constantFrom('==', 'in', '!='), value, fc.boolean())
      .map(([a, op, b, swap]) => (swap ? `${b} ${op} ${a}` : `${a} ${op} ${b}`)),
    fc
      .tuple(fc.constantFrom('references', 'sanity::versionOf'), value)
      .map(([name, argument]) => `${name}(${argument})`),
    fc
      .tuple(tie('filter'), fc.constantFrom('&&', '||'), tie('filter'))
      .map((parts) => `(${parts.join(' ')})`),
    tie('filter').map((inner) => `!(${inner})`),
  ),
}))
const query = fc
  .tuple(filter, filter)
  .map(
    ([outer, inner]) =>
      `{"top": *[${outer}]{_id, "to": link->_id}, "each": *{"inner": *[${inner}]._id}}`,
  )

test('indexed queries give what plain groq-js gives, as documents change', async () => {
  const {client, clientAs} = await startLake()
  const writer = await clientAs('writer')
  const stored = new Map<string, LakeDocument>()
  const params = {one: 'a', many: ['b', 'drafts.a']}
  const perspectives = fc.constantFrom('raw', 'published', 'drafts')

  await fc.assert(
    fc.asyncProperty(
      mutation,
      fc.array(fc.tuple(query, perspectives, fc.boolean()), {minLength: 4, maxLength: 4}),
      async (change, reads) => {
        await client.mutate([change])
        if ('delete' in change) stored.delete(change.delete.id)
        else stored.set(change.createOrReplace._id, structuredClone(change.createOrReplace))
        for (const [text, perspective, asWriter] of reads) {
          const visible = [...stored.values()].filter(
            ({_id}) => !asWriter || !_id.includes('private.'),
          )
          const plain = await evaluate(parse(text, {params}), {
            dataset: datasetFor(visible, perspective),
          })
          expect(await (asWriter ? writer : client).fetch(text, params, {perspective})).toEqual(
            await plain.get(),
          )
        }
      },
    ),
    {seed: SEED, numRuns: 120, endOnFailure: true},
  )
})

const shortText = fc.string({unit: fc.constantFrom('a', 'b', 'é', '🌿'), maxLength: 5})
const {fields} = fc.letrec<{fields: Record<string, unknown>; json: unknown}>((tie) => ({
  fields: fc.dictionary(fc.constantFrom('_key', 'a', 'B', 'c'), tie('json'), {
    noNullPrototype: true,
  }),
  json: fc.oneof(
    {maxDepth: 3},
    shortText,
    fc.constantFrom(null, 0, 'k'),
    fc.array(tie('json'), {maxLength: 4}),
    tie('fields'),
  ),
}))
const anyDocument = fields.map((content) => ({...content, _id: 'a', _type: 'note'}))

test('effects lead from any document to any other, and back', async () => {
  await fc.assert(
    fc.property(anyDocument, anyDocument, (before, after) => {
      const {apply, revert} = effectsOf({...before, _rev: '1'}, {...after, _rev: '2'})
      expect([applyPatch(before, apply), applyPatch(after, revert)]).toEqual([after, before])
    }),
    {seed: SEED, numRuns: 3000},
  )
})

test('history replays to each document that was stored, across snapshots and deletions', async () => {
  const {client} = await startLake()
  const edit = fc.oneof(
    {weight: 10, arbitrary: anyDocument.map((createOrReplace) => [{createOrReplace}])},
    {
      weight: 140,
      arbitrary: fields.map((set) => [
        {createIfNotExists: {_id: 'a', _type: 'note'}},
        {patch: {id: 'a', set}},
      ]),
    },
    {weight: 1, arbitrary: fc.constant([{delete: {id: 'a'}}])},
  )
  const stored = new Map()
  for (const mutations of await fc.sample(edit, {seed: SEED, numRuns: 400})) {
    const {transactionId} = await client.mutate(mutations, {returnDocuments: false})
    const now = await client.getDocument('a')
    if (now?._rev === transactionId) stored.set(transactionId, now)
  }
  expect(stored.size).toBeGreaterThan(200)
  for (const [revision, expected] of stored) {
    const url = `/data/history/blog/documents/a?revision=${revision}`
    expect((await client.request({url})).documents).toEqual([expected])
  }
})
