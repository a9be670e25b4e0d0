import {z} from 'zod'
import type {Database} from '../storage/database.ts'

/** Drops what is older than `cutoff`, except the rows from which newer states are replayed. */
export function pruneHistory(db: Database, cutoff: Date): void {
  const last = db.get(
    z.object({seq: z.number().nullable()}),
    'SELECT max(seq) AS seq FROM transactions WHERE timestamp < ?',
    cutoff.toISOString(),
  )?.seq
  if (!last) return
  db.transaction(() => {
    db.run(
      `DELETE FROM revisions WHERE rowid IN (
         SELECT old.rowid FROM revisions AS old
         JOIN (SELECT document_id, max(seq) AS seq FROM revisions WHERE depth = 0 AND seq <= ? GROUP BY document_id) AS base
           ON old.document_id = base.document_id AND old.seq < base.seq)`,
      last,
    )
    db.run("DELETE FROM revisions WHERE seq <= ? AND depth = 0 AND apply = '[0,null]'", last)
    db.run('DELETE FROM document_events WHERE seq <= ?', last)
    db.run(
      'DELETE FROM transactions WHERE seq <= ? AND seq NOT IN (SELECT seq FROM revisions)',
      last,
    )
  })
}
