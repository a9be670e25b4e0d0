import * as fc from 'fast-check'
import {evaluate, parse} from 'groq-js'
import {expect, test} from 'vitest'
import {View, parsePerspective} from '../../../studio/lake/query/view.ts'
import {Catalog} from '../../../studio/lake/storage/catalog.ts'
import {PATIENT} from '../../support/fixture.ts'
import {datasetFor} from './plain-dataset.ts'
import {startLake} from './start-lake.ts'
import {answerStepByStep} from './step-by-step.ts'

const SEED = 20_270_103
const RUNAWAY = 'count(*[count(*[count(*[count(*[n > ^.n]) > ^.n]) > ^.n]) > 0])'

const name = fc.nat(39).map((n) => `n${n}`)
const id = fc.tuple(fc.constantFrom('', '', 'drafts.'), name).map((parts) => parts.join(''))
const link = fc.constantFrom('n1', 'n2', 'n3').map((_ref) => ({_ref}))
const fields = fc.record({
  _type: fc.constantFrom('a', 'a', 'a', 'b'),
  x: fc.constantFrom('red', 'red sky', 'blue'),
  n: fc.nat(5),
  links: fc.array(link, {maxLength: 2}),
})
const write = fc.tuple(id, fc.option(fields, {freq: 4}))

test.for([
  '*',
  '*[x == "red"]{_id, "to": links[]->x}',
  '*[_type == "a" && references("n1")] | order(n desc) [0...9]._id',
  '*[_type == "a" && x match "red"] | order(x) {_id, "same": count(*[x == ^.x])}',
  '*[references(*[_type == "b"]._id) && count(links[_ref != "n2"]) > 0]._id',
  '*[_type == "b"]{_id, "from": *[references(^._id)] | order(links[0]->n, _id desc)._id}',
  '{"all": count(*), "first": *[_type == "a"][0], "sum": math::sum(*[n > 2].n), "ids": *.links[]._ref}',
  '*[_type == "b"]{"best": * | score(x match ^.x, boost(n > 2, 3)) [0...3] {_id, _score}}',
])('paused among writes, %s answers from one moment', async (query) => {
  const perspectives = fc.constantFrom('raw', 'published', 'drafts')
  const writes = (minLength) => fc.array(write, {minLength})
  const agrees = fc.asyncProperty(writes(80), writes(90), perspectives, async (...given) => {
    const [before, during, perspective] = given
    const catalog = new Catalog()
    const put = ([_id, body]) =>
      catalog.put(_id, body ? structuredClone({_id, ...body}) : undefined)
    const stored = () => Array.from(catalog.ids(), (each) => catalog.get(each))
    before.forEach(put)
    const view = new View(catalog, parsePerspective(perspective), 'administrator')
    const later = during.values()
    let seen
    const answer = answerStepByStep({query, view}, () => {
      if (view.isHeld) seen ??= stored()
      const {value} = later.next()
      if (value) put(value)
    })
    const plain = await evaluate(parse(query), {dataset: datasetFor(seen, perspective)})
    expect(JSON.parse(answer)).toEqual(await plain.get())
  })
  await fc.assert(agrees, {seed: SEED, numRuns: 15, endOnFailure: true})
})

test("runaway queries let the site, a write and a colleague's query go first", async () => {
  const {lake, client} = await startLake({deadlines: {...PATIENT, staffQueryMs: 400}})
  await client.mutate(Array.from({length: 200}, (_, n) => ({create: {_type: 'item', n}})))
  const [site, staff] = [lake.createClient(), lake.createOwnerClient()]
  const finished = []
  const runaways = [1, 2, 3].map(() =>
    staff.fetch(RUNAWAY).catch(({details}) => finished.push(details.type)),
  )
  finished.push(await staff.fetch('"staff"'))
  finished.push((await site.create({_type: 'lead'}))._type)
  finished.push(await site.fetch('"site"'))
  await Promise.all(runaways)
  expect(finished).toEqual(['staff', 'lead', 'site', ...runaways.map(() => 'timeoutError')])
})

test('a query that cannot pause is stopped too', async () => {
  const {client} = await startLake({deadlines: {...PATIENT, staffQueryMs: 200}})
  const backtracking = `"${'a'.repeat(200)}" match "${'*a'.repeat(20)}b"`
  await expect(client.fetch(backtracking)).rejects.toMatchObject({details: {type: 'timeoutError'}})
})
