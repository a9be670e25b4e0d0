import {groupProblems, validateSchema} from '@sanity/schema/_internal'
import {expect, test} from 'vitest'
import * as all from '../../schemas/sections/all.ts'
import {model, sections} from '../support/model.ts'
import {hero, pageAt} from '../support/site.ts'
import {useSite} from '../support/use-site.ts'
import {problemsOf} from '../support/validate.ts'

const site = useSite()
const problemsOfPage = (path, content = [], fields = {}) =>
  problemsOf(pageAt(path, content, {slug: {_type: 'slug', current: path}, ...fields}), site.client)

test('Sanity finds no fault in the schema', () => {
  expect(groupProblems(validateSchema(model.schemaTypes).getTypes())).toEqual([])
})

test('each section is registered under its own type name', () => {
  expect(Object.keys(all)).toEqual(Object.values(all).map(({type}) => type.name))
})

test('every field that an editor fills in has a description', () => {
  const undescribed = (shape, path) => [
    ...(shape.fields ?? []).flatMap((field) => [
      ...(field.description || field.hidden === true || field.type === 'seo'
        ? []
        : [`${path}.${field.name}`]),
      ...undescribed(field, `${path}.${field.name}`),
    ]),
    ...(shape.of ?? []).flatMap((member) => undescribed(member, `${path}[]`)),
  ]
  const edited = model.schemaTypes.filter((type) => !type.readOnly)
  expect(edited.flatMap((type) => undescribed(type, type.name))).toEqual([])
})

test.each(sections.map(({type, example}) => [type.name, example]))(
  'a new %s section is valid as it arrives',
  async (_type, value) => {
    expect(await problemsOfPage('/test', [{...value, _type, _key: 'a'}])).toEqual([])
  },
)

test.each([
  ['about', 'like this: /about'],
  ['/About Us/', 'like this: /about-us'],
  ['/studio/x', '/studio is used by the site itself'],
  ['/blog/mine', 'under /blog/ are kept for posts'],
  ['/portfolio/mine', 'under /portfolio/ are kept for case studies'],
])('says how to mend the path %j', async (path, advice) => {
  expect(await problemsOfPage(path, [], {_id: 'new'})).toEqual([expect.stringContaining(advice)])
})

test('refuses a path that is taken, but not by its own draft or a foreign page', async () => {
  await site.put(pageAt('/taken'), pageAt('/foreign', [], {kind: undefined}))
  expect(await problemsOfPage('/taken', [], {_id: 'drafts.page-taken'})).toEqual([])
  expect(await problemsOfPage('/foreign', [], {_id: 'new'})).toEqual([])
  expect(await problemsOfPage('/taken', [], {_id: 'new'})).toEqual([
    expect.stringContaining('slug'),
  ])
})

test('says in plain words what a section lacks', async () => {
  const buttons = [
    {_key: 'b', _type: 'siteLink', label: 'Nowhere'},
    {_key: 'c', _type: 'siteLink', href: 'javascript:alert(1)'},
  ]
  const problems = await problemsOfPage('/test', [hero(undefined, {_key: 'a', buttons})])
  expect(problems.toSorted()).toEqual([
    'sections.a.buttons.b: Choose a page or write an address for this link.',
    'sections.a.buttons.c.href: Start with https://, mailto:, tel: or a slash.',
    'sections.a.heading: Write a headline.',
  ])
})
