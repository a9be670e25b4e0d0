import {accessSync, constants, mkdirSync} from 'node:fs'
import {join} from 'node:path'
import {DatabaseSync} from 'node:sqlite'
import {messageOf} from '../lake-error.ts'
import {sqliteCode} from './database.ts'

const SQLITE_BUSY = 5

export class DataDirInUseError extends Error {}

/**
 * Makes this process the only one that uses the folder, and returns the function that ends that.
 * The lock is an open SQLite transaction, which the system releases even after `kill -9`.
 */
export function takeOwnerLock(dataDir: string): () => void {
  let lock: DatabaseSync | undefined
  try {
    mkdirSync(dataDir, {recursive: true, mode: 0o700})
    accessSync(dataDir, constants.W_OK)
    lock = new DatabaseSync(join(dataDir, 'owner.lock'))
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    return lock.close.bind(lock)
  } catch (cause) {
    lock?.close()
    if (sqliteCode(cause) === SQLITE_BUSY) {
      throw new DataDirInUseError(
        `Another Pagewright process is using DATA_DIR (${dataDir}). Stop it, or choose another folder.`,
      )
    }
    throw new Error(`Cannot write to DATA_DIR (${dataDir}): ${messageOf(cause)}`, {cause})
  }
}
