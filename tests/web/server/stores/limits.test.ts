import {Readable} from 'node:stream'
import {http} from 'msw'
import {expect, test} from 'vitest'
import {seedDataset} from '../../../../seed/datasets/load/seed-dataset.ts'
import {sampleSite} from '../../../../seed/starters/agency/sample-site.ts'
import {SEED_SETUP} from '../../../support/model.ts'
import {message, request} from '../../../support/use-office.ts'
import {API_HOST, gatewayError, MUTATE, useSanity} from './use-sanity.ts'

const sanity = useSanity()

/** Sanity counts each pair of a path and a type once. Items of a list share one path. */
function attributesOf(value, path = '') {
  if (value === null) return []
  if (Array.isArray(value))
    return [`${path} array`, ...value.flatMap((item) => attributesOf(item, `${path}[]`))]
  if (typeof value !== 'object') return [`${path} ${typeof value}`]
  const inside = Object.entries(value).flatMap(([name, each]) =>
    attributesOf(each, `${path}.${name}`),
  )
  return path ? [`${path} object`, ...inside] : inside
}

const depthOf = (attribute) => attribute.match(/\.|\[\]/g).length

test('counts a path once for each type that it holds', () => {
  expect(new Set(attributesOf({a: [{b: 1}, {b: 2}, {b: 'x'}], c: null}))).toEqual(
    new Set(['.a array', '.a[] object', '.a[].b number', '.a[].b string']),
  )
})

test(
  'the seed and an Inbox in use fit the free plan, with room to grow',
  {timeout: 120_000},
  async () => {
    await seedDataset(sanity.client(), SEED_SETUP)
    const site = await sanity.serve()
    const {days} = JSON.parse((await site.get('/functions/v1/slots')).html)
    const forms = [
      message(),
      request({preferredDate: Object.keys(days).at(-2)}),
      {formType: 'newsletter', email: 'a@example.com'},
    ]
    for (const form of forms) expect((await site.submit(form)).status).toBe(200)

    const documents = await sanity.dataset.fetch('*', {}, {perspective: 'raw'})
    expect(documents.map(({_id}) => _id)).toEqual(
      expect.arrayContaining(sampleSite.map(({_id}) => _id)),
    )
    const attributes = new Set(documents.flatMap((document) => attributesOf(document)))
    // The plan allows 2,000. Half is left for what staff add and import.
    expect(attributes.size).toBeLessThanOrEqual(1000)
    expect(Math.max(...[...attributes].map(depthOf))).toBeLessThanOrEqual(20)
    expect(Math.max(...sanity.calls.map(({url}) => url.href.length))).toBeLessThan(14_000)
  },
)

test('a write above 4 MB or with no token is refused before it is sent', async () => {
  await expect(sanity.client({SANITY_TOKEN: ''}).create({_type: 'note'})).rejects.toThrow(
    'needs SANITY_TOKEN',
  )
  const huge = {_type: 'note', text: 'é'.repeat(2_000_000)}
  await expect(sanity.client().create(huge)).rejects.toThrow('at most 4,000,000 bytes')
  expect(sanity.calls).toEqual([])
})

test('a burst of writes all arrive, once each, at a server that takes 25 a second', async () => {
  let taken = []
  sanity.use(
    http.post(MUTATE, () => {
      taken = taken.filter((time) => time > performance.now() - 1000)
      if (taken.length >= 25)
        return gatewayError(429, 'Too Many Requests', 'API rate limit exceeded')
      return void taken.push(performance.now())
    }),
  )
  const clients = [sanity.client(), sanity.client()]
  await Promise.all(
    Array.from({length: 40}, (_, index) => clients[index % 2].create({_type: 'note'})),
  )
  expect(await sanity.dataset.fetch('count(*)')).toBe(40)
})

test('a streamed upload survives a 429 whole', async () => {
  const tooMany = () => gatewayError(429, 'Too Many Requests', 'API rate limit exceeded')
  sanity.use(http.post(`${API_HOST}/:version/assets/files/blog`, tooMany, {once: true}))
  const stream = Readable.from([Buffer.from('one '), Buffer.from('two')])
  expect(await sanity.client().assets.upload('file', stream, {filename: 'a.txt'})).toMatchObject({
    size: 7,
  })
})
