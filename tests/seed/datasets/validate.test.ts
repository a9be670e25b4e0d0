import {expect, test} from 'vitest'
import {importDataset} from '../../../seed/datasets/import/import-dataset.ts'
import {validateDataset, validateFile} from '../../../seed/datasets/validate/validate.ts'
import {model} from '../../support/model.ts'
import {useSite} from '../../support/use-site.ts'
import {ndjson, picture, ref, save} from './files.ts'

const site = useSite()

const post = (_id, current, fields) => ({
  _id,
  _type: 'post',
  title: 'Title',
  slug: {_type: 'slug', current},
  ...fields,
})
const redirect = (_id, from, href) => ({_id, _type: 'redirect', from, to: {href}})
const linesOf = ({faults}) =>
  faults.map(({level, id, path, message}) => `${level} ${id} ${path}: ${message}`).toSorted()

test('a file gets the verdict that the dataset gets once it is imported', async () => {
  await site.put({_id: 'ada', _type: 'author', name: 'Ada'}, post('ours', 'taken'))
  const mainImage = {_type: 'image', alt: 'Red', _sanityAsset: 'image@file://./a.png'}
  const file = save({
    'data.ndjson': ndjson(
      post('good', 'good', {author: ref('ada'), mainImage}),
      post('drafts.good', 'good'),
      post('untitled', 'Bad Slug', {title: undefined, mood: 'calm'}),
      post('rival', 'taken'),
      redirect('there', '/a', '/b'),
      redirect('back', '/b', '/a'),
      {_id: 'foreign', _type: 'page', blocks: []},
      {_id: 'faq', _type: 'faq'},
    ),
    'a.png': await picture('red'),
  })

  const before = await validateFile(site.client, file, {model})
  expect(linesOf(before)).toEqual([
    'error back from: This leads round in a loop.',
    'error rival slug: Slug is already in use',
    'error there from: This leads round in a loop.',
    expect.stringMatching(/^error untitled slug: .*like this: bad-slug/),
    'error untitled title: Give the post a title.',
    expect.stringMatching(/^warning untitled mood: /),
  ])
  expect(before).toMatchObject({checked: 6, foreignTypes: ['page', 'faq']})
  expect(before.faults.find(({id}) => id === 'rival').line).toBe(4)
  expect(await site.client.fetch('count(*)')).toBe(2)

  await importDataset(site.client, file, {model})
  const after = linesOf(await validateDataset(site.client, model))
  expect(new Set(after)).toEqual(
    new Set([...linesOf(before), 'error ours slug: Slug is already in use']),
  )
})
