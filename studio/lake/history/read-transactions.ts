import {z} from 'zod'
import type {Database} from '../storage/database.ts'
import {storedPatch} from './read-documents.ts'

export interface TransactionPage {
  ids: readonly string[]
  /** Both ends are included. */
  fromSeq: number
  toSeq: number
  authors: readonly string[] | undefined
  limit: number
  reverse: boolean
}

const transactionRow = z.object({
  seq: z.number(),
  id: z.string(),
  timestamp: z.string(),
  author: z.string(),
})
const effectsRow = z.object({document_id: z.string(), apply: storedPatch, revert: storedPatch})
const OF_DOCUMENTS = 'document_id IN (SELECT value FROM json_each(?))'

/** Loads each transaction's effects only when it is asked for, so a long page needs little memory. */
export function* readTransactions(db: Database, page: TransactionPage) {
  const ids = JSON.stringify(page.ids)
  const authors = page.authors ? JSON.stringify(page.authors) : null
  const transactions = db.all(
    transactionRow,
    `SELECT seq, id, timestamp, author FROM transactions
     WHERE seq IN (SELECT seq FROM revisions WHERE ${OF_DOCUMENTS} AND seq BETWEEN ? AND ?)
       AND (? IS NULL OR author IN (SELECT value FROM json_each(?)))
     ORDER BY seq ${page.reverse ? 'DESC' : 'ASC'} LIMIT ?`,
    ids,
    page.fromSeq,
    page.toSeq,
    authors,
    authors,
    page.limit,
  )
  for (const {seq, ...transaction} of transactions) {
    const sql = `SELECT document_id, apply, revert FROM revisions WHERE ${OF_DOCUMENTS} AND seq = ?`
    const rows = db.all(effectsRow, sql, ids, seq)
    yield {
      ...transaction,
      documentIDs: rows.map((row) => row.document_id),
      effects: Object.fromEntries(rows.map(({document_id, ...effects}) => [document_id, effects])),
      mutations: [],
    }
  }
}

const summaryRow = transactionRow.omit({seq: true}).extend({
  documentIDs: z.string().transform((json) => z.array(z.string()).parse(JSON.parse(json))),
})

/** Who wrote which documents, with no content. Private ones have no revisions, so none is named. */
export function readAllTransactions(db: Database, page: Omit<TransactionPage, 'ids'>) {
  const authors = page.authors ? JSON.stringify(page.authors) : null
  const rows = db.all(
    summaryRow,
    `SELECT id, timestamp, author, json_group_array(document_id) AS documentIDs
     FROM revisions JOIN transactions USING (seq)
     WHERE seq BETWEEN ? AND ? AND (? IS NULL OR author IN (SELECT value FROM json_each(?)))
     GROUP BY seq ORDER BY seq ${page.reverse ? 'DESC' : 'ASC'} LIMIT ?`,
    page.fromSeq,
    page.toSeq,
    authors,
    authors,
    page.limit,
  )
  return rows.values()
}
