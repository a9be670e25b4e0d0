import {join} from 'node:path'
import sharp from 'sharp'
import {expect, test} from 'vitest'
import {restoreBackup} from '../../../studio/lake/backup/restore-backup.ts'
import contents from './format-1/contents.json' with {type: 'json'}
import {manualClock, PASSWORD, startLake, temporaryFolder} from './start-lake.ts'

// Never make this archive again: it stands for the data that people already have.
const ARCHIVE = join(import.meta.dirname, 'format-1/backup.tar.gz')
const siteUrl = 'http://localhost:3000'

test('a store of format 1 opens whole', async () => {
  const [dataDir, {now}] = [temporaryFolder(), manualClock()]
  await restoreBackup(ARCHIVE, {dataDir, backupDir: join(dataDir, 'backups')}, now())
  const {client, clientWith, api, url, postForm} = await startLake({dataDir, now, siteUrl})
  expect(await client.fetch('*', {}, {perspective: 'raw'})).toEqual(contents.documents)

  const history = (path: string) => client.request({url: `/data/history/blog/${path}`})
  for (const count of [1, 99, 100, 105]) {
    const {documents} = await history(`documents/note?revision=edit-${count}`)
    expect(documents).toMatchObject([{count}])
  }
  const deleted = await history('documents/deleted?revision=before-deletion')
  expect(deleted.documents).toMatchObject([{text: 'Gone'}])
  expect((await history('events/documents/note?limit=200')).events.note).toContainEqual(
    expect.objectContaining({type: 'publishDocumentVersion'}),
  )

  const preferences = await api('/users/me/keyvalue/layout', {headers: {cookie: contents.cookie}})
  expect(await preferences.json()).toEqual([{key: 'layout', value: 'wide'}])
  const login = {email: 'editor@example.com', password: PASSWORD}
  expect((await postForm('/lake/auth/login', login)).status).toBe(303)
  expect(await clientWith({token: contents.token}).fetch('*[_id == "note"].count')).toEqual([105])

  const [file, image] = await client.fetch('*[defined(url)].url')
  const download = (address: string) => fetch(address.replace(siteUrl, url))
  expect(await (await download(file)).text()).toBe('Hello')
  const resized = await (await download(`${image}?w=4`)).bytes()
  expect(await sharp(resized).metadata()).toMatchObject({width: 4, height: 2})

  await client.patch('note').inc({count: 1}).commit({transactionId: 'later'})
  expect((await history('documents/note?revision=later')).documents).toMatchObject([{count: 106}])
})
