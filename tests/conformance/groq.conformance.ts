import {globSync} from 'node:fs'
import {join} from 'node:path'
import {isDeepStrictEqual} from 'node:util'
import {evaluate, parse} from 'groq-js'
import {afterAll, expect, test} from 'vitest'
import {View} from '../../studio/lake/query/view.ts'
import {Catalog} from '../../studio/lake/storage/catalog.ts'
import {answerStepByStep} from '../studio/lake/step-by-step.ts'
import {dataAt} from './data.ts'
import {casesIn} from './groq-cases.ts'

const folder = dataAt('groq-test-suite/test')
const files = globSync('**/*.yml', {cwd: folder}).toSorted()
const context = {identity: 'me', timestamp: new Date()}
const totals = {cases: 0, failed: 0}

/** In id order, as `*` gives them. Many have no id, or references that a write would refuse. */
const datasetOf = (documents) =>
  (documents ?? [])
    .map((each, index) => ({_id: `doc-${String(index).padStart(5, '0')}`, ...each}))
    .toSorted((a, b) => (a._id < b._id ? -1 : 1))

async function askGroqJs({query, params = {}}, dataset) {
  const value = await evaluate(parse(query, {params}), {dataset, params, ...context})
  return JSON.stringify((await value.get()) ?? null)
}

function askStore({query, params = {}}, catalog) {
  const view = new View(catalog, 'raw', 'administrator')
  return answerStepByStep({query, params, view, context})
}

/** Scores differ between engines, so the suite gives only their ranks. */
function ranked(result) {
  if (!Array.isArray(result)) return result
  const scores = [...new Set(result.flatMap((item) => item?._score ?? []))].toSorted(
    (a, b) => b - a,
  )
  return result.map((item) => {
    if (typeof item?._score !== 'number') return item
    const {_score, ...rest} = item
    return {...rest, _pos: scores.indexOf(_score) + 1}
  })
}

async function outcomeOf({valid = true, result}, ask) {
  try {
    const got = ranked(JSON.parse(await ask()))
    return {got, passes: valid && isDeepStrictEqual(got, JSON.parse(JSON.stringify(result)))}
  } catch (error) {
    return {got: error.message, passes: !valid}
  }
}

test('the suite has files', () => expect(files).not.toEqual([]))

test.each(files)('the store passes all that groq-js passes in %s', async (file) => {
  const worse = []
  let loaded
  for (const each of casesIn(join(folder, file))) {
    if (!loaded || loaded.documents !== each.documents) {
      const [dataset, catalog] = [datasetOf(each.documents), new Catalog()]
      for (const document of dataset) catalog.put(document._id, document)
      loaded = {documents: each.documents, dataset, catalog}
    }
    const store = await outcomeOf(each, () => askStore(each, loaded.catalog))
    totals.cases++
    if (store.passes) continue
    totals.failed++
    // Asked only now: with no indexes, groq-js takes many minutes over one deeply nested case.
    const plain = await outcomeOf(each, () => askGroqJs(each, loaded.dataset))
    if (plain.passes) worse.push({query: each.query, wanted: plain.got, got: store.got})
  }
  expect(worse).toEqual([])
})

afterAll(() => {
  const {cases, failed} = totals
  process.stdout.write(`GROQ: the store passes ${cases - failed} of ${cases} cases.\n`)
})
