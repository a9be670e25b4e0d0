import {z} from 'zod'
import type {Database} from '../storage/database.ts'

const MOST_PER_PERSON = 1000
const valueRow = z.object({value: z.string()})

/** What the Studio remembers for each person, such as the sort order of a list. */
export function readPreference(db: Database, userId: string, key: string): unknown {
  const row = db.get(
    valueRow,
    'SELECT value FROM preferences WHERE user_id = ? AND key = ?',
    userId,
    key,
  )
  return row ? JSON.parse(row.value) : null
}

export function writePreferences(
  db: Database,
  userId: string,
  entries: {key: string; value?: unknown}[],
): void {
  db.transaction(() => {
    for (const {key, value} of entries) {
      const sql = 'INSERT OR REPLACE INTO preferences (user_id, key, value) VALUES (?, ?, ?)'
      db.run(sql, userId, key, JSON.stringify(value ?? null))
    }
    db.run(
      `DELETE FROM preferences WHERE rowid IN
         (SELECT rowid FROM preferences WHERE user_id = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`,
      userId,
      MOST_PER_PERSON,
    )
  })
}
