import {resolveEditUrl} from '@sanity/client/csm'
import {describe, expect, test} from 'vitest'
import {DEADLINES} from '../../../studio/lake/limits.ts'
import {PATIENT} from '../../support/fixture.ts'
import {startLake} from './start-lake.ts'

async function lakeWithDrafts() {
  const started = await startLake()
  await started.client.mutate<Record<string, unknown>>([
    {create: {_id: 'a', _type: 'page', title: 'A', next: {_ref: 'b'}}},
    {create: {_id: 'b', _type: 'page', title: 'B'}},
    {create: {_id: 'drafts.b', _type: 'page', title: 'B draft'}},
    {create: {_id: 'drafts.c', _type: 'page', title: 'C draft'}},
    {create: {_id: 'versions.spring.b', _type: 'page', title: 'B in spring'}},
  ])
  return started
}

describe('perspectives', () => {
  test.for([
    ['published', ['A', 'B'], 'B'],
    ['drafts', ['A', 'B draft', 'C draft'], 'B draft'],
    ['raw', ['A', 'B', 'B draft', 'C draft', 'B in spring'], 'B'],
    [['spring'], ['A', 'B in spring'], 'B in spring'],
    [['spring', 'drafts'], ['A', 'B in spring', 'C draft'], 'B in spring'],
  ] as const)(
    '%s decides what is listed and what a reference leads to',
    async ([given, all, next]) => {
      const {client} = await lakeWithDrafts()
      const perspective = typeof given === 'string' ? given : [...given]
      const query = '{"all": *[_type == "page"].title, "next": *[_id == "a"][0].next->title}'
      expect(await client.fetch(query, {}, {perspective})).toEqual({all, next})
    },
  )

  test('a draft shows under its published id, and names its own', async () => {
    const {client} = await lakeWithDrafts()
    const found = await client.fetch('*[_id == "b"]{_id, _originalId}', {}, {perspective: 'drafts'})
    expect(found).toEqual([{_id: 'b', _originalId: 'drafts.b'}])
  })

  test('the default follows the API version', async () => {
    const {client} = await lakeWithDrafts()
    expect(await client.fetch('count(*)')).toBe(2)
    expect(await client.withConfig({apiVersion: '2021-06-07'}).fetch('count(*)')).toBe(5)
  })
})

test('a long query goes by POST, with its parameters', async () => {
  const {client} = await lakeWithDrafts()
  const ids = [...Array.from({length: 3000}, (_, index) => `missing-${index}`), 'a']
  expect(await client.fetch('*[_id in $ids][0...$n]._id', {ids, n: 5})).toEqual(['a'])
})

test('documents by id come with the reason for each that is missing', async () => {
  const {api} = await lakeWithDrafts()
  expect(await (await api('/data/doc/blog/drafts.b,nope')).json()).toMatchObject({
    documents: [{_id: 'drafts.b'}],
    omitted: [{id: 'nope', reason: 'existence'}],
  })
})

test('the in-process client sees the same content, and can write', async () => {
  const {lake, client} = await lakeWithDrafts()
  await lake.createClient().patch('a').set({title: 'Changed'}).commit()
  expect(await client.fetch('*[_id == "a"][0].title')).toBe('Changed')
  expect(await lake.createClient({perspective: 'drafts'}).fetch('count(*)')).toBe(3)
})

test.for([
  ['query=*[', 400, 'Syntax error'],
  ['query=nope()', 400, 'Undefined function'],
  ['query=$a', 400, '$a is used, but not given'],
  ['query=$a&$a=oops', 400, 'not valid JSON'],
  ['query=geo::distance(1,2)', 400, 'does not support'],
  ['query=*&perspective=a.b', 400, 'perspective must be'],
  [`query=${'('.repeat(12_000)}`, 400, 'nests too deeply'],
  ['', 400, 'Give a GROQ query'],
] as const)('bad query %# is refused with its reason', async ([search, status, reason]) => {
  const {api} = await startLake()
  const response = await api(`/data/query/blog?${search}`)
  expect([response.status, await response.text()]).toEqual([
    status,
    expect.stringContaining(reason),
  ])
})

test('another dataset is not found', async () => {
  const {client} = await startLake()
  await expect(client.withConfig({dataset: 'other'}).fetch('*')).rejects.toMatchObject({
    statusCode: 404,
  })
})

test.for(['staff', 'the site'])(
  'a runaway query by %s is stopped, and the next one is answered',
  async (who) => {
    const {visitorQueryMs, staffQueryMs} = DEADLINES
    const own = who === 'staff' ? {staffQueryMs} : {visitorQueryMs}
    const started = await startLake({deadlines: {...PATIENT, ...own}})
    const client = who === 'staff' ? started.client : started.lake.createClient()
    await client.mutate(Array.from({length: 200}, (_, n) => ({create: {_type: 'item', n}})))
    const runaway = 'count(*[count(*[count(*[count(*[n > ^.n]) > ^.n]) > ^.n]) > 0])'
    await expect(client.fetch(runaway)).rejects.toMatchObject({
      statusCode: 400,
      details: {type: 'timeoutError'},
    })
    expect(await client.fetch('count(*)')).toBe(200)
  },
)

test('an oversized result is refused', async () => {
  const {client} = await startLake()
  await client.create({_id: 'big', _type: 'item', text: 'x'.repeat(3_000_000)})
  await expect(client.fetch(`[${'*,'.repeat(12)}]`)).rejects.toMatchObject({
    statusCode: 413,
  })
})

test.for([
  ['cafe', ['menu']],
  ['ESPRES*', ['menu']],
  ['espres', []],
  ['"fresh espresso"', ['menu']],
  ['"espresso fresh"', []],
  ['fresh -espresso', ['tokyo']],
  ['東京', ['tokyo']],
  ['normal', []],
] as const)("the Studio's search for %s finds %j", async ([text, ids]) => {
  const {client} = await startLake()
  const body = [
    {_type: 'block', style: 'normal', children: [{_type: 'span', text: 'Fresh espresso daily'}]},
  ]
  await client.create({_id: 'menu', _type: 'post', title: 'Café menu', body})
  await client.create({_id: 'tokyo', _type: 'post', title: '私は東京に行く, fresh'})
  const query = `*[_type in ["post"]]
    | score(boost(title match text::query($text), 10), ([@, _id] match text::query($text) || references($text)))
    [_score > 0]._id`
  expect(await client.fetch(query, {text})).toEqual(ids)
})

test('a whole document can be matched', async () => {
  const {client} = await lakeWithDrafts()
  expect(await client.fetch('*[@ match "spring"]._id', {}, {perspective: 'raw'})).toEqual([
    'versions.spring.b',
  ])
})

test('the source map leads each text to its document and field, through references', async () => {
  const {client} = await startLake()
  await client.create({_id: 'ada', _type: 'person', name: 'Ada'})
  const sections = ['One', 'Two'].map((heading) => ({
    _key: heading.toLowerCase(),
    heading,
    by: {_ref: 'ada'},
  }))
  await client.create({_id: 'drafts.home', _type: 'page', title: 'Home', sections})
  const {result, resultSourceMap} = await client
    .withConfig({perspective: 'drafts', stega: {enabled: true, studioUrl: '/studio'}})
    .fetch(
      '*[_id == "home"][0]{_id, "name": title, "made": title + "!", sections[_key == "two"]{_key, heading, by->{name}}}',
      {},
      {filterResponse: false},
    )
  const target = (resultPath: string) =>
    decodeURIComponent(
      (resultSourceMap && resolveEditUrl({studioUrl: '/studio', resultSourceMap, resultPath})) ??
        '',
    )
  expect(target('name')).toContain('id=home;type=page;path=title')
  expect(target('sections[0].heading')).toContain(
    'id=home;type=page;path=sections[_key=="two"].heading',
  )
  expect(target('sections[0].by.name')).toContain('id=ada;type=person;path=name')
  expect(result.name).toMatch(/^Home[\u200b-\u200d\ufeff]+$/)
  expect(result.made).toBe('Home!')
})

test('subqueries that do not depend on their parent may nest deeply', async () => {
  const {client} = await lakeWithDrafts()
  const query = `${'*[_id in '.repeat(30)}["a", "b"]${']._id'.repeat(30)}`
  expect(await client.fetch(query)).toEqual(['a', 'b'])
})

test.for([
  ['changedAny', 'title', false],
  ['changedAny', 'seo.(title, noIndex)', true],
  ['changedAny', 'seo.title', false],
  ['changedAny', 'items[].n', true],
  ['changedAny', 'items[_key == $key]', false],
  ['changedAny', 'items[to->title == ^.title]', true],
  ['changedAny', 'anywhere(_key == "two").n', true],
  ['changedAny', 'tags[@ == "x"]', true],
  ['changedOnly', '(seo, items)', false],
  ['changedOnly', '(seo.noIndex, items[_key == "two"], tags)', true],
] as const)('diff::%s with %s is %s', async ([name, selector, expected]) => {
  const {client} = await lakeWithDrafts()
  const version = (n: number) => ({
    title: 'Same',
    seo: {title: 'Same', noIndex: n > 1},
    items: [{_key: 'one'}, {_key: 'two', n, to: {_ref: 'a'}}],
    tags: ['x', 'y'].slice(0, n),
  })
  const query = `*[_id == "a"][0]{"is": diff::${name}($before, $after, ${selector})}.is`
  const params = {before: version(1), after: version(2), key: 'one'}
  expect(await client.fetch(query, params)).toBe(expected)
})
