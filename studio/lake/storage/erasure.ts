import {z} from 'zod'
import type {Database} from './database.ts'

/** Call inside the deleting transaction, so that a crash cannot forget the debt. */
export function oweScrub(db: Database): void {
  db.run("INSERT OR IGNORE INTO chores (name) VALUES ('scrub')")
}

/**
 * Removes the last bytes of deleted rows from the files. `secure_delete` misses copies that page
 * splits left behind, and the write-ahead log holds more. This rewrites the whole database.
 */
export function scrubIfOwed(db: Database): void {
  if (!db.get(z.unknown(), "SELECT 1 FROM chores WHERE name = 'scrub'")) return
  db.exec('VACUUM')
  const checkpoint = db.get(z.object({busy: z.number()}), 'PRAGMA wal_checkpoint(TRUNCATE)')
  if (checkpoint?.busy !== 0)
    throw new Error('Another program is reading the database; erasure must wait.')
  db.run("DELETE FROM chores WHERE name = 'scrub'")
}
