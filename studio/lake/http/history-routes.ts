import {Hono} from 'hono'
import {z} from 'zod'
import {canRead} from '../accounts/roles.ts'
import {
  documentAt,
  lastRevisionOf,
  LATEST,
  seqAtTime,
  seqOfTransaction,
} from '../history/read-documents.ts'
import {readEvents} from '../history/read-events.ts'
import {readAllTransactions, readTransactions} from '../history/read-transactions.ts'
import type {Services} from '../services.ts'
import type {LakeContext, LakeEnv} from './context.ts'
import {knownDataset} from './guards.ts'
import {flag, readList, readSearch} from './read-request.ts'
import {ndjsonReply} from './replies.ts'

const time = z.coerce.date({error: 'Expected a date and time'}).optional()
const limit = z.coerce
  .number()
  .int()
  .min(1)
  .default(100)
  .transform((asked) => Math.min(asked, 1000))

const documentsOptions = z.object({
  revision: z.string().optional(),
  time,
  lastRevision: flag(false),
})
const eventsOptions = z.object({limit, nextCursor: z.coerce.number().int().min(0).optional()})
const transactionsOptions = z.object({
  limit,
  reverse: flag(false),
  fromTransaction: z.string().optional(),
  toTransaction: z.string().optional(),
  fromTime: time,
  toTime: time,
  authors: z.string().optional(),
})

const readableIds = (c: LakeContext) =>
  readList(c, 'ids').filter((id) => canRead(c.var.caller.role, id))

export function historyRoutes({db, dataset}: Services) {
  const ours = knownDataset(dataset)

  return new Hono<LakeEnv>()
    .get('/data/history/:dataset/documents/:ids', ours, (c) => {
      const options = readSearch(c, documentsOptions)
      const byTime = options.time ? seqAtTime(db, options.time) : LATEST
      const seq = options.revision ? (seqOfTransaction(db, options.revision) ?? 0) : byTime
      const read = (id: string) =>
        options.lastRevision ? lastRevisionOf(db, id) : documentAt(db, id, seq)
      return c.json({documents: readableIds(c).flatMap((id) => read(id) ?? [])})
    })
    .get('/data/history/:dataset/transactions/:ids?', ours, (c) => {
      const {fromTransaction, toTransaction, fromTime, toTime, authors, ...page} = readSearch(
        c,
        transactionsOptions,
      )
      // A transaction that has been pruned is older than all that remain.
      const seqOf = (id: string) => seqOfTransaction(db, id) ?? 0
      const afterTime = fromTime ? seqAtTime(db, new Date(fromTime.getTime() - 1)) + 1 : 0
      const untilTime = toTime ? seqAtTime(db, toTime) : LATEST
      const range = {
        ...page,
        authors: authors ? authors.split(',') : undefined,
        fromSeq: fromTransaction ? seqOf(fromTransaction) : afterTime,
        toSeq: toTransaction ? seqOf(toTransaction) : untilTime,
      }
      return ndjsonReply(
        c.req.param('ids')
          ? readTransactions(db, {...range, ids: readableIds(c)})
          : readAllTransactions(db, range),
      )
    })
    .get('/data/history/:dataset/events/documents/:id', ours, (c) => {
      const options = readSearch(c, eventsOptions)
      return c.json(
        readEvents(db, c.req.param('id'), {
          limit: options.limit,
          before: options.nextCursor || LATEST,
        }),
      )
    })
}
