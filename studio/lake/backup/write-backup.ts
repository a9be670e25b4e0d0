import {createWriteStream, existsSync} from 'node:fs'
import {rename, rm, stat, writeFile} from 'node:fs/promises'
import {dirname, join} from 'node:path'
import {pipeline} from 'node:stream/promises'
import {createGzip} from 'node:zlib'
import {randomId} from '../documents/ids.ts'
import {messageOf} from '../lake-error.ts'
import {PRIVATE_FOLDER} from '../private-files/held-files.ts'
import {refuseUnfinishedRestore} from '../storage/restore-mark.ts'
import {syncToDisk} from '../storage/sync-to-disk.ts'
import {DATABASE, isWithin, MANIFEST, staysBehind, topEntryOf, type Folders} from './contents.ts'
import {takeSnapshot} from './snapshot.ts'
import {inWorkFolder} from './work-folder.ts'

const ATTEMPTS = 5

interface BackupOptions extends Folders {
  now: () => Date
  signal?: AbortSignal
}

async function pack(cwd: string, paths: string[], file: string, {now, signal}: BackupOptions) {
  const files: Record<string, number> = {}
  for (const path of paths) files[path] = (await stat(join(cwd, path))).size
  await writeFile(join(cwd, MANIFEST), JSON.stringify({createdAt: now(), files}))

  const {Pack} = await import('tar')
  // Otherwise two names for one file would be stored as a link, which a restore refuses.
  const linkCache = Object.assign(new Map(), {get: () => undefined})
  const archive = new Pack({cwd, portable: true, strict: true, linkCache})
  for (const path of [MANIFEST, ...paths]) archive.add(path)
  const partial = `${file}.${randomId(4)}.partial`
  try {
    // tar's own gzip would run on the main thread.
    await pipeline(
      archive.end(),
      createGzip({level: 3, chunkSize: 256 * 1024}),
      createWriteStream(partial, {mode: 0o600, flush: true}),
      {signal},
    )
    await rename(partial, file)
    syncToDisk(dirname(file))
  } finally {
    await rm(partial, {force: true})
  }
  return {files: paths.length, bytes: (await stat(file)).size}
}

/** Replaces `file` only once the new archive is whole and on disk. */
export async function writeBackup(file: string, options: BackupOptions) {
  const {dataDir, backupDir} = options
  refuseUnfinishedRestore(dataDir)
  if (!existsSync(join(dataDir, DATABASE)))
    throw new Error(`DATA_DIR (${dataDir}) holds no store, so there is nothing to back up.`)
  if (['assets', PRIVATE_FOLDER].some((name) => isWithin(join(dataDir, name), backupDir)))
    throw new Error(`BACKUP_DIR (${backupDir}) cannot be among the uploads.`)
  if (isWithin(dataDir, file) && !staysBehind(topEntryOf(file, dataDir), options))
    throw new Error(`Choose a file outside DATA_DIR (${dataDir}), or in BACKUP_DIR.`)
  if (!existsSync(dirname(file))) throw new Error(`The folder ${dirname(file)} does not exist.`)

  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const written = await inWorkFolder(dataDir, async (snapshot) => {
      const paths = await takeSnapshot(options, snapshot)
      return paths && pack(snapshot, paths, file, options)
    }).catch((cause: unknown) => {
      throw new Error(`Could not write ${file}: ${messageOf(cause)}`, {cause})
    })
    if (written) return written
  }
  throw new Error('Uploads kept being deleted during the backup. Try again when that has ended.')
}
