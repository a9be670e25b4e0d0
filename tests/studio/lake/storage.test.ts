import {spawn} from 'node:child_process'
import {once} from 'node:events'
import {readdirSync, readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {createInterface} from 'node:readline'
import {DatabaseSync} from 'node:sqlite'
import {expect, onTestFinished, test} from 'vitest'
import {openLake} from '../../../studio/lake/open-lake.ts'
import {PASSWORD, startLake, temporaryFolder} from './start-lake.ts'

function execute(dataDir: string, sql: string): void {
  const db = new DatabaseSync(join(dataDir, 'lake.sqlite'))
  db.exec(sql)
  db.close()
}

function databaseFilesHold(dataDir: string, text: string): boolean {
  const names = readdirSync(dataDir).filter((name) =>
    ['lake.sqlite', 'lake.sqlite-wal'].includes(name),
  )
  return names.some((name) => readFileSync(join(dataDir, name)).includes(text))
}

test('documents, references and logins survive a restart', async () => {
  const first = await startLake()
  const cookie = await first.signInAs('editor')
  await first.client.create({_id: 'a', _type: 'note'})
  const stored = await first.client.create({_id: 'b', _type: 'note', to: {_ref: 'a'}})
  await first.stop()
  const {client, api} = await startLake({dataDir: first.dataDir})
  expect(await client.fetch('*[references("a")]')).toEqual([stored])
  await expect(client.delete('a')).rejects.toMatchObject({statusCode: 409})
  expect((await api('/users/me', {headers: {cookie}})).status).toBe(200)
})

test('a killed writer loses nothing that it acknowledged, and frees the lock', async () => {
  const dataDir = temporaryFolder()
  const script = join(import.meta.dirname, 'write-until-killed.ts')
  const child = spawn(process.execPath, ['--experimental-strip-types', script, dataDir], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  const exited = once(child, 'exit')
  let acknowledged = 0
  for await (const line of createInterface(child.stdout)) {
    acknowledged = Number(line)
    if (acknowledged === 20) child.kill('SIGKILL')
  }
  await exited
  const {client} = await startLake({dataDir})
  const [left, right] = await client.fetch(
    '[count(*[_type == "left"]), count(*[_type == "right"])]',
  )
  expect(left).toBeGreaterThanOrEqual(Math.max(20, acknowledged))
  expect(right).toBe(left)
})

test('a write that fails in the database changes nothing, and the next one works', async () => {
  const {client, dataDir} = await startLake()
  execute(
    dataDir,
    "CREATE TRIGGER failing BEFORE INSERT ON revisions WHEN new.document_id = 'b' BEGIN SELECT raise(ABORT, 'broken'); END",
  )
  const write = () =>
    client.mutate(
      ['a', 'b'].map((_id) => ({create: {_id, _type: 'note'}})),
      {transactionId: 'same'},
    )
  await expect(write()).rejects.toMatchObject({statusCode: 500})
  expect(await client.fetch('[...*, ...*[_type == "note"]]')).toEqual([])
  execute(dataDir, 'DROP TRIGGER failing')
  await write()
  expect(await client.fetch('*[]._id')).toEqual(['a', 'b'])
})

test('opening says why when the folder is in use, unusable or of a newer format', async () => {
  const {options, dataDir, stop} = await startLake()
  await expect(openLake(options)).rejects.toThrow('Another Pagewright process is using DATA_DIR')
  writeFileSync(join(dataDir, 'file'), '')
  await expect(openLake({...options, dataDir: join(dataDir, 'file', 'data')})).rejects.toThrow(
    'Cannot write to DATA_DIR',
  )
  await stop()
  execute(dataDir, 'PRAGMA user_version = 99')
  await expect(openLake(options)).rejects.toThrow('has format 99')
  await expect(openLake(options)).rejects.toThrow('Upgrade Pagewright')
})

test('a purged document leaves no trace at once, and a deleted private one by the next stop', async () => {
  const {client, dataDir, stop} = await startLake()
  for (const name of ['erased', 'deleted']) {
    await client.create({_id: `private.${name}`, _type: 'lead', email: `${name}@example.com`})
    await client
      .patch(`private.${name}`)
      .set({note: 'x'.repeat(9000)})
      .commit()
  }
  expect(databaseFilesHold(dataDir, 'erased@example.com')).toBe(true)
  await client.action({
    actionType: 'sanity.action.document.delete',
    publishedId: 'private.erased',
    includeDrafts: [],
    purge: true,
  })
  expect(databaseFilesHold(dataDir, 'erased@example.com')).toBe(false)
  await client.delete('private.deleted')
  await stop()
  expect(databaseFilesHold(dataDir, 'deleted@example.com')).toBe(false)
})

test('passwords, logins, links and tokens are stored only as hashes', async () => {
  const {lake, dataDir, signInAs, tokenFor} = await startLake()
  const secrets = [await signInAs('editor'), await tokenFor('viewer'), lake.setupLink() ?? ''].map(
    (text) => text.slice(-32),
  )
  expect([PASSWORD, ...secrets].filter((secret) => databaseFilesHold(dataDir, secret))).toEqual([])
})

test('private documents among many that grow and split pages are erased with no rewrite of the file', async () => {
  const {client, dataDir} = await startLake()
  const ids = Array.from({length: 600}, (_, index) => `private.n${(index * 77) % 600}`)
  const inOneWrite = (some, mutation) => client.mutate(some.map(mutation), {returnDocuments: false})
  await inOneWrite(ids, (_id) => ({create: {_id, _type: 'lead', secret: `<${_id}>`}}))
  // Strays are rare. These sizes leave some where documents are not padded.
  for (const round of [1, 2, 3, 4, 5, 6])
    await inOneWrite(ids.toSorted(), (id, n) => ({
      patch: {id, set: {more: 'x'.repeat((n * n * 37 * round) % 1500)}},
    }))
  const erased = ids.filter((_, index) => index % 4 === 1)
  await inOneWrite(erased, (id) => ({delete: {id, purge: true}}))
  expect(erased.filter((id) => databaseFilesHold(dataDir, `<${id}>`))).toEqual([])
  expect(databaseFilesHold(dataDir, `<${ids[0]}>`)).toBe(true)
  using db = new DatabaseSync(join(dataDir, 'lake.sqlite'), {readOnly: true})
  expect(db.prepare('PRAGMA freelist_count').get().freelist_count).toBeGreaterThan(0)
})

test('a private document that was stored without its blanks gets them at the next start', async () => {
  const first = await startLake()
  const stored = await first.client.create({_id: 'private.old', _type: 'lead'})
  await first.stop()
  execute(first.dataDir, 'UPDATE documents SET body = ltrim(body)')
  const {client, dataDir} = await startLake({dataDir: first.dataDir})
  using db = new DatabaseSync(join(dataDir, 'lake.sqlite'), {readOnly: true})
  expect(db.prepare('SELECT body FROM documents').get().body).toMatch(/^ {4096}\{/)
  expect(await client.getDocument('private.old')).toEqual(stored)
})
