import {applyPatch} from 'mendoza'
import {z} from 'zod'
import {isDocument, parseDocument, type LakeDocument} from '../documents/document.ts'
import type {Database} from '../storage/database.ts'
import {withoutRevision} from './effects.ts'

export const LATEST = Number.MAX_SAFE_INTEGER

const seqRow = z.object({seq: z.number()})
const anyList = z.array(z.unknown())
export const storedPatch = z.string().transform((json) => anyList.parse(JSON.parse(json)))
const replayRow = z.object({id: z.string(), apply: storedPatch, snapshot: z.string().nullable()})

/** A transaction's place in the order of all commits. */
export function seqOfTransaction(db: Database, id: string): number | undefined {
  return db.get(seqRow, 'SELECT seq FROM transactions WHERE id = ?', id)?.seq
}

export function seqAtTime(db: Database, time: Date): number {
  const sql = 'SELECT seq FROM transactions WHERE timestamp <= ? ORDER BY seq DESC LIMIT 1'
  return db.get(seqRow, sql, time.toISOString())?.seq ?? 0
}

/** Replays effects from the nearest snapshot. Returns nothing if the document did not exist then. */
export function documentAt(db: Database, id: string, seq: number): LakeDocument | undefined {
  const base = db.get(
    seqRow,
    'SELECT seq FROM revisions WHERE document_id = ? AND seq <= ? AND depth = 0 ORDER BY seq DESC LIMIT 1',
    id,
    seq,
  )
  if (!base) return undefined
  const rows = db.all(
    replayRow,
    `SELECT id, apply, snapshot FROM revisions JOIN transactions USING (seq)
     WHERE document_id = ? AND seq BETWEEN ? AND ? ORDER BY seq`,
    id,
    base.seq,
    seq,
  )
  let state: unknown = null
  for (const {apply, snapshot} of rows) {
    state = snapshot === null ? applyPatch(state, apply) : withoutRevision(parseDocument(snapshot))
  }
  return isDocument(state) ? {...state, _rev: rows.at(-1)?.id} : undefined
}

/** The document as it last was, even if it has been deleted since. */
export function lastRevisionOf(db: Database, id: string): LakeDocument | undefined {
  const last = db.get(
    seqRow,
    "SELECT seq FROM revisions WHERE document_id = ? AND apply != '[0,null]' ORDER BY seq DESC LIMIT 1",
    id,
  )
  return last && documentAt(db, id, last.seq)
}
