import {existsSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {messageOf} from '../lake-error.ts'
import {DataDirInUseError, takeOwnerLock} from '../storage/owner-lock.ts'
import {RESTORE_MARK} from '../storage/restore-mark.ts'
import {syncToDisk} from '../storage/sync-to-disk.ts'
import {REPLACED_PREFIX, staysBehind, timeInName, type Folders} from './contents.ts'
import {unpackBackup} from './unpack-backup.ts'
import {inWorkFolder} from './work-folder.ts'

function lock(dataDir: string) {
  try {
    return takeOwnerLock(dataDir)
  } catch (cause) {
    if (!(cause instanceof DataDirInUseError)) throw cause
    throw new Error(`Stop the server before restoring: it is using DATA_DIR (${dataDir}).`, {cause})
  }
}

/** Returns the folder that now holds what was there before, if anything was. */
function swapIn(unpacked: string, folders: Folders, now: Date): string | undefined {
  const {dataDir} = folders
  const contentsOf = (folder: string) =>
    readdirSync(folder).filter((name) => name !== RESTORE_MARK && !staysBehind(name, folders))
  const move = (from: string, to: string) => {
    for (const name of contentsOf(from)) renameSync(join(from, name), join(to, name))
    syncToDisk(to)
  }

  writeFileSync(join(dataDir, RESTORE_MARK), '')
  syncToDisk(dataDir)
  const replaced =
    contentsOf(dataDir).length > 0
      ? mkdtempSync(join(dataDir, `${REPLACED_PREFIX}${timeInName(now)}-`))
      : undefined
  if (replaced) move(dataDir, replaced)
  move(unpacked, dataDir)
  rmSync(join(dataDir, RESTORE_MARK))
  return replaced
}

/** Touches the present data only once the archive has passed every check, and deletes none of it. */
export async function restoreBackup(file: string, folders: Folders, now: Date) {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`)
  const unlock = lock(folders.dataDir)
  try {
    return await inWorkFolder(folders.dataDir, async (unpacked) => {
      const createdAt = await unpackBackup(file, unpacked).catch((cause: unknown) => {
        const reason = /header check|end of file|data check|^invalid|TAR_/.test(messageOf(cause))
          ? `it is damaged, incomplete or not a backup (${messageOf(cause)})`
          : messageOf(cause)
        throw new Error(`Cannot restore ${file}: ${reason}. Nothing was changed.`, {cause})
      })
      return {createdAt, replaced: swapIn(unpacked, folders, now)}
    })
  } finally {
    unlock()
  }
}
