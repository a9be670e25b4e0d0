import {expect, test} from 'vitest'
import {startLake} from './start-lake.ts'

const act = (name, fields) => (client) =>
  client.action({actionType: `sanity.action.document.${name}`, ...fields})
const LIVE = {publishedId: 'live', draftId: 'drafts.live'}
const note = (_id) => ({_id, _type: 'note', text: 'Theirs'})

/** Every way to a change that visitors would see, now or later. */
const REFUSED = {
  create: (client) => client.create(note('new')),
  'create with no id': (client) => client.create({_type: 'note'}),
  replace: (client) => client.createOrReplace(note('live')),
  patch: (client) => client.patch('live').set({text: 'Theirs'}).commit(),
  'patch by query': (client) => client.patch({query: '*'}).set({text: 'Theirs'}).commit(),
  delete: (client) => client.delete('live'),
  'delete by query': (client) => client.delete({query: '*[_type == "note"]'}),
  'beside a draft': (client) =>
    client.transaction().create(note('drafts.a')).delete('live').commit(),
  schedule: (client) => client.create(note('schedule.new')),
  'edit a schedule': (client) => client.patch('schedule.live').set({version: '{}'}).commit(),
  'end a schedule': (client) => client.delete('schedule.live'),
  version: (client) => client.create(note('versions.later.live')),
  'a private draft': (client) => client.create(note('drafts.private.a')),
  publish: act('publish', LIVE),
  unpublish: act('unpublish', {publishedId: 'plain', draftId: 'drafts.plain'}),
  'the delete action': act('delete', {publishedId: 'live', includeDrafts: ['drafts.live']}),
  'erase history': (client) => client.mutate([{delete: {id: 'drafts.live', purge: true}}]),
  'describe a file': (client, file) => client.patch(file).set({originalFilename: 'x.exe'}).commit(),
  'delete a file': (client, file) => client.delete(file),
  'make up a file': (client) => client.create({_id: 'file-abc-pdf', _type: 'sanity.fileAsset'}),
}

async function start() {
  const {client, clientAs} = await startLake()
  for (const id of ['live', 'drafts.live', 'plain', 'schedule.live'])
    await client.create({...note(id), text: 'Ours'})
  const file = await client.assets.upload('file', Buffer.from('Prices'), {filename: 'a.txt'})
  const everything = () => client.fetch('*', {}, {perspective: 'raw'})
  return {client, file, everything, contributor: await clientAs('contributor')}
}

test('a contributor can change nothing that is live, by any mutation or action', async () => {
  const {contributor, file, everything} = await start()
  const before = await everything()
  for (const [name, attempt] of Object.entries(REFUSED))
    await expect(attempt(contributor, file._id), name).rejects.toMatchObject({statusCode: 403})
  await contributor.assets.upload('file', Buffer.from('Prices'), {filename: 'b.txt', title: 'B'})
  expect(await everything()).toEqual(before)
})

test('a contributor writes and discards drafts, and uploads', async () => {
  const {client, contributor} = await start()
  await act('edit', {publishedId: 'plain', draftId: 'drafts.plain', patch: {set: {text: 'New'}}})(
    contributor,
  )
  await act('discard', {draftId: 'drafts.live'})(contributor)
  const {_id} = await contributor.assets.upload('file', Buffer.from('Mine'), {filename: 'c.txt'})
  const stored = await client.getDocuments(['plain', 'drafts.plain', 'drafts.live', _id])
  expect(stored).toMatchObject([{text: 'Ours'}, {text: 'New'}, null, {originalFilename: 'c.txt'}])
})
