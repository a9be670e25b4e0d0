import {z} from 'zod'
import {isPrivateId} from '../documents/ids.ts'
import type {Database} from './database.ts'

// `secure_delete` zeroes a deleted row, but misses the copies that splitting a page leaves behind.
// Only a row's first 4 KB can be copied so; the rest is in overflow pages of its own. A private
// document therefore starts with 4 KB of blanks, and erasing it never needs the file rewritten.
const BLANKS = ' '.repeat(4096)

export const bodyFor = (id: string, json: string) => (isPrivateId(id) ? BLANKS + json : json)

/**
 * `checkpoint` empties the write-ahead log, which is quick. `scrub` rewrites the whole database, so
 * it waits for a start or a stop.
 */
type Chore = 'checkpoint' | 'scrub'

/** Call inside the deleting transaction, so that a crash cannot forget the debt. */
export function owe(db: Database, chore: Chore): void {
  db.run('INSERT OR IGNORE INTO chores (name) VALUES (?)', chore)
}

export function settle(db: Database, chore: Chore): void {
  if (!db.get(z.unknown(), 'SELECT 1 FROM chores WHERE name = ?', chore)) return
  if (chore === 'scrub') db.exec('VACUUM')
  const checkpoint = db.get(z.object({busy: z.number()}), 'PRAGMA wal_checkpoint(TRUNCATE)')
  // Another program, such as a backup, is reading. The debt stands.
  if (checkpoint?.busy === 0) db.run('DELETE FROM chores WHERE name = ?', chore)
}

/** For private documents that were stored without their blanks. */
export function padPrivateDocuments(db: Database): void {
  db.transaction(() => {
    const {changes} = db.run(
      `UPDATE documents SET body = ? || body
       WHERE (id GLOB 'private.*' OR id GLOB 'drafts.private.*' OR id GLOB 'versions.*.private.*')
         AND substr(body, 1, 1) != ' '`,
      BLANKS,
    )
    if (changes > 0) owe(db, 'scrub')
  })
}
