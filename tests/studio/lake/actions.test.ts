import {expect, test} from 'vitest'
import {startLake} from './start-lake.ts'

const ids = {draftId: 'drafts.a', publishedId: 'a'}
const publish = {actionType: 'sanity.action.document.publish', ...ids} as const
const edit = (set: Record<string, unknown>) =>
  ({actionType: 'sanity.action.document.edit', ...ids, patch: {set}}) as const

async function publishedPage() {
  const client = (await startLake()).client.withConfig({perspective: 'raw'})
  const attributes = {_id: 'drafts.a', _type: 'page', title: 'One'}
  const create = {
    actionType: 'sanity.action.document.create',
    publishedId: 'a',
    attributes,
    ifExists: 'fail',
  } as const
  await client.action(create)
  await client.action(publish)
  const titles = () => client.fetch('*[_type == "page"]{"entry": _id + ": " + title}.entry')
  return {client, titles, create}
}

test('editing starts a draft from the published document, and publishing replaces it', async () => {
  const {client, titles} = await publishedPage()
  const before = await client.getDocument('a')
  await client.action(edit({title: 'Two'}))
  expect(await titles()).toEqual(['a: One', 'drafts.a: Two'])
  await client.action({...publish, ifPublishedRevisionId: before?._rev})
  expect(await titles()).toEqual(['a: Two'])
  expect((await client.getDocument('a'))?._createdAt).toBe(before?._createdAt)
})

test('creating fails or is skipped when the document exists', async () => {
  const {client, titles, create} = await publishedPage()
  await expect(client.action(create)).rejects.toMatchObject({statusCode: 409})
  await client.action({...create, ifExists: 'ignore'})
  expect(await titles()).toEqual(['a: One'])
})

test('publishing over a revision that the editor has not seen undoes the whole request', async () => {
  const {client, titles} = await publishedPage()
  const stale = client.action([edit({title: 'Two'}), {...publish, ifPublishedRevisionId: 'stale'}])
  await expect(stale).rejects.toMatchObject({statusCode: 409})
  expect(await titles()).toEqual(['a: One'])
})

test('publishing strengthens the references that were waiting for it', async () => {
  const {client} = await publishedPage()
  const waiting = (intent: object) => ({
    _ref: 'b',
    _weak: true,
    _strengthenOnPublish: {type: 'person', ...intent},
  })
  await client.action(edit({strong: waiting({}), weak: waiting({weak: true})}))
  await expect(client.action(publish)).rejects.toThrow('references "b"')
  await client.create({_id: 'b', _type: 'person'})
  await client.action(publish)
  expect(await client.fetch('*[_id == "a"][0]{strong, weak}')).toEqual({
    strong: {_ref: 'b'},
    weak: {_ref: 'b', _weak: true},
  })
})

test('unpublishing keeps the content as a draft, which can be replaced and discarded', async () => {
  const {client, titles} = await publishedPage()
  await client.action({actionType: 'sanity.action.document.unpublish', ...ids})
  expect(await titles()).toEqual(['drafts.a: One'])
  const attributes = {_id: 'drafts.a', _type: 'page', title: 'Other'}
  await client.action({
    actionType: 'sanity.action.document.replaceDraft',
    publishedId: 'a',
    attributes,
  })
  expect(await titles()).toEqual(['drafts.a: Other'])
  await client.action({actionType: 'sanity.action.document.discard', draftId: 'drafts.a'})
  expect(await titles()).toEqual([])
})

test('deleting must name the draft that goes with the document', async () => {
  const {client, titles} = await publishedPage()
  await client.action(edit({title: 'Two'}))
  const remove = {actionType: 'sanity.action.document.delete', publishedId: 'a'} as const
  await expect(client.action({...remove, includeDrafts: []})).rejects.toMatchObject({
    statusCode: 409,
  })
  await client.action({...remove, includeDrafts: ['drafts.a']})
  expect(await titles()).toEqual([])
})

test('a version can be created, replaced, marked for unpublishing and discarded', async () => {
  const {client, titles} = await publishedPage()
  const versionId = 'versions.spring.a'
  const inSpring = () => client.fetch('*[].title', {}, {perspective: ['spring']})
  await client.action({
    actionType: 'sanity.action.document.version.create',
    publishedId: 'a',
    baseId: 'a',
    versionId,
  })
  const document = {_id: versionId, _type: 'page', title: 'Spring'}
  await client.action({actionType: 'sanity.action.document.version.replace', document})
  expect(await inSpring()).toEqual(['Spring'])
  await client.action({
    actionType: 'sanity.action.document.version.unpublish',
    publishedId: 'a',
    versionId,
  })
  expect(await inSpring()).toEqual([])
  await client.action({actionType: 'sanity.action.document.version.discard', versionId})
  expect(await titles()).toEqual(['a: One'])
})

test('mismatched ids and unsupported actions are refused', async () => {
  const {client} = await publishedPage()
  await expect(client.action({...publish, publishedId: 'b'})).rejects.toThrow(
    'not the id of a draft or version of "b"',
  )
  await expect(
    client.action({actionType: 'sanity.action.release.create', releaseId: 'r'}),
  ).rejects.toThrow('Not a document action')
})
