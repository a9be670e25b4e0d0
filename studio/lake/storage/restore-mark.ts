import {existsSync} from 'node:fs'
import {join} from 'node:path'

/** A file that exists in DATA_DIR while it holds parts of two stores, or of none. */
export const RESTORE_MARK = 'restore.unfinished'

export function refuseUnfinishedRestore(dataDir: string): void {
  if (existsSync(join(dataDir, RESTORE_MARK)))
    throw new Error(`A restore into DATA_DIR (${dataDir}) did not finish. Run it again.`)
}
