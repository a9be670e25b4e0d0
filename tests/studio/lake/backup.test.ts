import {existsSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {DatabaseSync} from 'node:sqlite'
import * as tar from 'tar'
import {expect, test} from 'vitest'
import {backupStep, readLatestBackup} from '../../../schemas/audit/backups.ts'
import {backUpIfDue} from '../../../studio/lake/backup/daily-backups.ts'
import {restoreBackup} from '../../../studio/lake/backup/restore-backup.ts'
import {writeBackup} from '../../../studio/lake/backup/write-backup.ts'
import {manualClock, startLake, temporaryFolder} from './start-lake.ts'

const now = () => new Date()
const foldersOf = (dataDir: string) => ({dataDir, backupDir: join(dataDir, 'backups')})
const restore = (file: string, dataDir: string) => restoreBackup(file, foldersOf(dataDir), now())

async function backUp(dataDir: string) {
  const file = join(temporaryFolder(), 'site.tar.gz')
  await writeBackup(file, {...foldersOf(dataDir), now})
  return file
}

async function idsIn(dataDir: string) {
  const {client, stop} = await startLake({dataDir})
  return client.fetch('*[]._id').finally(stop)
}

test('brings back documents, history, logins, uploads and other files, and no cache', async () => {
  const {client, dataDir, signInAs, url} = await startLake()
  const cookie = await signInAs('editor')
  const first = await client.create({_id: 'a', _type: 'note', text: 'One'})
  await client.patch('a').set({text: 'Two'}).commit()
  await client.create({_id: 'private.lead', _type: 'lead'})
  const asset = await client.assets.upload('file', Buffer.from('Hello'), {filename: 'a.txt'})
  writeFileSync(join(dataDir, 'site-secret'), 'secret')
  writeFileSync(join(dataDir, 'cache/images/converted'), 'x')
  const file = await backUp(dataDir)
  expect(statSync(file).mode & 0o777).toBe(0o600)

  const target = join(temporaryFolder(), 'new')
  expect((await restore(file, target)).replaced).toBeUndefined()
  expect(existsSync(join(target, 'cache/images'))).toBe(false)
  expect(readFileSync(join(target, 'site-secret'), 'utf8')).toBe('secret')
  const restored = await startLake({dataDir: target, siteUrl: url})
  expect(await restored.client.fetch('*')).toEqual(await client.fetch('*'))
  const old = await restored.api(`/data/history/blog/documents/a?revision=${first._rev}`)
  expect(await old.json()).toEqual({documents: [first]})
  expect((await restored.api('/users/me', {headers: {cookie}})).status).toBe(200)
  expect(await (await fetch(asset.url.replace(url, restored.url))).text()).toBe('Hello')
})

test('is of one moment while documents and uploads come and go', async () => {
  const {client, dataDir} = await startLake()
  const busy = new AbortController()
  const writing = (async () => {
    for (let n = 0; !busy.signal.aborted; n++) {
      await client.transaction().create({_type: 'left'}).create({_type: 'right'}).commit()
      const {_id} = await client.assets.upload('file', Buffer.from(`File ${n}`))
      if (n % 8 === 0) await client.delete(_id)
    }
  })()
  const files = []
  while (files.length < 4) files.push(await backUp(dataDir))
  busy.abort()
  await writing

  for (const file of files) {
    const target = temporaryFolder()
    await restore(file, target)
    const restored = (await startLake({dataDir: target})).client
    const difference = 'count(*[_type == "left"]) - count(*[_type == "right"])'
    expect(await restored.fetch(difference)).toBe(0)
    for (const url of await restored.fetch('*[_type == "sanity.fileAsset"].url'))
      expect(existsSync(join(target, 'assets', url.split('/').at(-1)))).toBe(true)
  }
})

test('a restore waits for the server to stop, and sets the present data aside', async () => {
  const {client, dataDir, stop} = await startLake()
  await client.create({_id: 'old', _type: 'note'})
  const file = await backUp(dataDir)
  await client.create({_id: 'recent', _type: 'note'})
  await expect(restore(file, dataDir)).rejects.toThrow('Stop the server')
  await stop()

  const {replaced = ''} = await restore(file, dataDir)
  expect(await idsIn(dataDir)).toEqual(['old'])
  expect(await idsIn(replaced)).toEqual(['old', 'recent'])
})

test('a restore that was cut short keeps the store shut until it is run again', async () => {
  const {dataDir, stop} = await startLake()
  await stop()
  const file = await backUp(dataDir)
  writeFileSync(join(dataDir, 'restore.unfinished'), '')
  await expect(idsIn(dataDir)).rejects.toThrow('did not finish')
  await restore(file, dataDir)
  expect(await idsIn(dataDir)).toEqual([])
})

const withBytes = (change) => (file) => writeFileSync(file, change(readFileSync(file)))
const repacked =
  (change, without = '') =>
  (file) => {
    const cwd = temporaryFolder()
    tar.extract({file, cwd, sync: true})
    change(join(cwd, 'lake.sqlite'))
    const names = readdirSync(cwd).filter((name) => name !== without)
    tar.create({file, cwd, gzip: true, sync: true}, names)
  }
const newerFormat = (database) => {
  using db = new DatabaseSync(database)
  db.exec('PRAGMA user_version = 99')
}

test.for([
  ['is empty', withBytes(() => ''), 'not a backup'],
  ['is text', withBytes(() => 'hello'), 'not a backup'],
  ['is cut short', withBytes((bytes) => bytes.subarray(0, -4)), 'incomplete'],
  ['has changed bytes', withBytes((bytes) => bytes.fill(7, 900, 910)), 'damaged'],
  ['is another archive', repacked(() => {}, 'pagewright-backup.json'), 'use `import`'],
  ['lacks an upload', repacked(() => {}, 'assets'), 'is missing from it'],
  [
    'has a damaged database',
    repacked(withBytes((bytes) => bytes.fill(7, 4096, 12_288))),
    /damaged|malformed/,
  ],
  ['is from a later version', repacked(newerFormat), 'needs a newer Pagewright'],
] as const)('an archive that %s is refused, and nothing changes', async ([, spoil, reason]) => {
  const {client, dataDir, stop} = await startLake()
  const {_id} = await client.assets.upload('file', Buffer.from('Hello'))
  await stop()
  const file = await backUp(dataDir)
  spoil(file)
  const before = readdirSync(dataDir, {recursive: true})
  await expect(restore(file, dataDir)).rejects.toThrow(reason)
  expect(readdirSync(dataDir, {recursive: true})).toEqual(before)
  expect(await idsIn(dataDir)).toEqual([_id])
})

test('a backup says why when there is no store, or no place for the file', async () => {
  await expect(backUp(temporaryFolder())).rejects.toThrow('holds no store')
  const {dataDir} = await startLake()
  const to = (file: string) => writeBackup(file, {...foldersOf(dataDir), now})
  await expect(to(join(dataDir, 'lake.sqlite'))).rejects.toThrow('outside DATA_DIR')
  await expect(to(join(temporaryFolder(), 'no/such.tar.gz'))).rejects.toThrow('does not exist')
})

test('daily backups rotate, hold no other backup, and report their age', async () => {
  const clock = manualClock()
  const {client, options, dataDir} = await startLake({now: clock.now})
  const settings = {...options, ...foldersOf(dataDir), now: clock.now}
  const step = async () => backupStep((await readLatestBackup(client)) ?? null, clock.now())
  expect(await step()).toMatchObject({done: false, advice: expect.stringContaining('None yet')})

  await backUpIfDue(settings)
  writeFileSync(join(settings.backupDir, 'mine.tar.gz'), '')
  for (let halfDays = 1; halfDays <= 17; halfDays++) {
    clock.advanceMinutes(12 * 60)
    await backUpIfDue(settings)
  }
  const days = [3, 4, 5, 6, 7, 8, 9].map((day) => `pagewright-2027-01-0${day}T00-00-00Z.tar.gz`)
  expect(readdirSync(settings.backupDir)).toEqual(['mine.tar.gz', ...days])
  const paths = []
  await tar.list({
    file: join(settings.backupDir, days[6]),
    onReadEntry: ({path}) => paths.push(path),
  })
  expect(paths).toEqual(['pagewright-backup.json', 'lake.sqlite'])

  expect(await step()).toMatchObject({done: true, note: 'The latest is 12 hours old.'})
  clock.advanceMinutes(3 * 24 * 60)
  expect(await step()).toMatchObject({done: false, advice: expect.stringContaining('3 days old')})
})
