import {z} from 'zod'
import {isVersionId, publishedIdOf} from '../documents/ids.ts'
import type {Database} from '../storage/database.ts'

const eventRow = z.object({id: z.number(), body: z.string()})

/** Newest first. A draft's timeline holds its own events; the published one leaves drafting out. */
export function readEvents(
  db: Database,
  id: string,
  {limit, before}: {limit: number; before: number},
) {
  const belongs = isVersionId(id)
    ? 'version_id = ?'
    : "document_id = ? AND type NOT IN ('createDocumentVersion', 'deleteDocumentVersion')"
  const rows = db.all(
    eventRow,
    `SELECT id, body FROM document_events WHERE document_id = ? AND ${belongs} AND id < ? ORDER BY id DESC LIMIT ?`,
    publishedIdOf(id),
    id,
    before,
    limit + 1,
  )
  return {
    events: {[id]: rows.slice(0, limit).map(({body}): unknown => JSON.parse(body))},
    nextCursor: rows.length > limit ? String(rows[limit - 1]?.id) : '',
  }
}
