import {join} from 'node:path'
import {pino} from 'pino'
import {expect, onTestFinished, test} from 'vitest'
import {restoreBackup} from '../../../studio/lake/backup/restore-backup.ts'
import {writeBackup} from '../../../studio/lake/backup/write-backup.ts'
import {openLake} from '../../../studio/lake/open-lake.ts'
import {tempFolder} from '../../support/temp-folder.ts'
import {privateFilesIn} from '../../support/uploads.ts'

function newFolder() {
  const folder = tempFolder()
  onTestFinished(() => folder.remove())
  return folder.path
}

async function open(dataDir) {
  const log = pino({level: 'silent'})
  const lake = await openLake({dataDir, dataset: 'blog', siteUrl: 'http://localhost', log})
  onTestFinished(() => lake.close())
  const client = lake.createClient()
  const ask = (path, init) =>
    lake.fetchAsSite(new Request(client.getUrl(`/private-files/blog${path}`), init))
  const add = async (body) => (await (await ask('', {method: 'POST', body})).json()).id
  const hold = (_id, id) =>
    client.createOrReplace({_id, _type: 'note', any: [{file: {_type: 'privateFile', id}}]})
  return {lake, client, ask, add, hold}
}

test('a file lasts as long as a private document holds it, and no public one counts', async () => {
  const dataDir = newFolder()
  const {client, ask, add, hold} = await open(dataDir)
  const id = await add('A CV')
  await hold('public', id)
  expect((await ask(`/${id}`)).status).toBe(404)
  await hold('private.a', id)
  await hold('private.b', id)
  await client.delete('private.a')
  await ask(`/${id}`, {method: 'DELETE'})
  expect(await (await ask(`/${id}`)).text()).toBe('A CV')
  await client.delete({query: '*[_id == "private.b"]'})
  expect(privateFilesIn(dataDir)).toEqual([])
})

test('a held file survives a restart and a restore, and a loose one neither', async () => {
  const [dataDir, other, backupDir] = [newFolder(), newFolder(), newFolder()]
  const {lake, add, hold} = await open(dataDir)
  const id = await add('A CV')
  await hold('private.a', id)
  await add('Never claimed')
  const file = join(backupDir, 'all.tar.gz')
  await writeBackup(file, {dataDir, backupDir, now: () => new Date()})
  await lake.close()
  await open(dataDir)
  await restoreBackup(file, {dataDir: other, backupDir}, new Date())
  expect([privateFilesIn(dataDir), privateFilesIn(other)]).toEqual([[id], [id]])
  expect(await (await (await open(other)).ask(`/${id}`)).text()).toBe('A CV')
})
