import {relative, resolve, sep} from 'node:path'
import {z} from 'zod'

export interface Folders {
  dataDir: string
  backupDir: string
}

export const DATABASE = 'lake.sqlite'
export const MANIFEST = 'pagewright-backup.json'
export const REPLACED_PREFIX = 'replaced-'
export const DAILY_NAME = /^pagewright-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)Z\.tar\.gz$/

/** Each file's size, by its path in DATA_DIR. */
export const manifest = z.object({
  createdAt: z.iso.datetime(),
  files: z.record(z.string(), z.int()),
})

export const timeInName = (time: Date) => `${time.toISOString().slice(0, 19).replaceAll(':', '-')}Z`

export const isWithin = (folder: string, path: string) =>
  (resolve(path) + sep).startsWith(resolve(folder) + sep)

export const topEntryOf = (path: string, folder: string) =>
  relative(folder, path).split(sep)[0] ?? ''

/** True for the entries of DATA_DIR that a backup leaves out, and a restore leaves in place. */
export function staysBehind(name: string, {dataDir, backupDir}: Folders): boolean {
  return (
    ['cache', 'backups', 'lost+found', 'owner.lock', 'server.json'].includes(name) ||
    name.startsWith(REPLACED_PREFIX) ||
    DAILY_NAME.test(name.replace(/\.\w+\.partial$/, '')) ||
    name === topEntryOf(backupDir, dataDir)
  )
}
