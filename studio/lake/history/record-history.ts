import {z} from 'zod'
import {isAsset, isSecret} from '../documents/document.ts'
import {isPrivateId, publishedIdOf} from '../documents/ids.ts'
import type {Commit} from '../mutations/commit.ts'
import type {Change} from '../mutations/transaction.ts'
import type {Database} from '../storage/database.ts'
import {documentEventsOf} from './document-events.ts'

const SNAPSHOT_EVERY = 100
const depthRow = z.object({depth: z.number()})
const revisionRow = z.object({revision: z.string()})

function keepsHistory({id, before, after}: Change): boolean {
  return (
    !isPrivateId(id) &&
    ![before, after].some((state) => state && (isAsset(state) || isSecret(state)))
  )
}

function nextDepth(db: Database, id: string): number {
  const last = db.get(
    depthRow,
    'SELECT depth FROM revisions WHERE document_id = ? ORDER BY seq DESC LIMIT 1',
    id,
  )
  return last ? (last.depth + 1) % SNAPSHOT_EVERY : 0
}

/** Call inside the SQL transaction, after the documents have been written. */
export function recordHistory(db: Database, seq: number, commit: Commit): void {
  const changes = commit.changes.filter(keepsHistory)
  for (const {id, before, after, effects, json} of changes) {
    const isEdit = before !== undefined && after !== undefined
    const depth = isEdit ? nextDepth(db, id) : 0
    db.run(
      'INSERT INTO revisions (document_id, seq, depth, apply, revert, snapshot) VALUES (?, ?, ?, ?, ?, ?)',
      id,
      seq,
      depth,
      JSON.stringify(effects.apply),
      JSON.stringify(effects.revert),
      (isEdit && depth === 0 && json) || null,
    )
  }
  const revisionOf = (id: string) =>
    db.get(revisionRow, "SELECT body ->> '_rev' AS revision FROM documents WHERE id = ?", id)
      ?.revision
  for (const event of documentEventsOf(changes, revisionOf)) {
    db.run(
      'INSERT INTO document_events (seq, document_id, version_id, type, body) VALUES (?, ?, ?, ?, ?)',
      seq,
      event.documentId,
      event.versionId ?? null,
      event.type,
      JSON.stringify({...event, timestamp: commit.timestamp, author: commit.caller.id}),
    )
  }
  // Older effects could not be replayed across a change that went unrecorded.
  for (const change of commit.changes) if (!keepsHistory(change)) forgetHistory(db, change.id)
}

export function forgetHistory(db: Database, id: string): void {
  db.run('DELETE FROM revisions WHERE document_id = ?', id)
  db.run(
    'DELETE FROM document_events WHERE document_id = ? AND ? IN (document_id, version_id)',
    publishedIdOf(id),
    id,
  )
}
