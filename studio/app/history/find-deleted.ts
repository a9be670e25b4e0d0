import type {SanityClient} from 'sanity'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {GROUP_TYPE} from '../../../schemas/languages/translations.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {isPublicId, publishedIdOf} from '../../../schemas/rules/ids.ts'

export const DAYS_LISTED = 30
const PAGE = 1000
const IDS_IN_A_URL = 40

interface Transaction {
  id: string
  timestamp: string
  author: string
  documentIDs: string[]
}

export interface Deleted {
  id: string
  at: string
  by: string
  /** As it last was: its draft, if that was deleted with it. */
  document: StoredDocument
  /** What visitors last saw, where that was not the same. */
  live?: StoredDocument
}

const historyPath = (client: SanityClient) => `/data/history/${client.config().dataset}`

/** The reply has one transaction a line. If it is labelled as JSON, the client parses a single one. */
function transactionsIn(reply: string | Transaction = ''): Transaction[] {
  if (typeof reply !== 'string') return [reply]
  return reply
    .split('\n')
    .filter(Boolean)
    .map((line): Transaction => JSON.parse(line))
}

async function* newestFirst(client: SanityClient, since: Date): AsyncGenerator<Transaction> {
  const query = {excludeContent: 'true', reverse: 'true', limit: String(PAGE)}
  for (let before = {}; ;) {
    const search = new URLSearchParams({...query, fromTime: since.toISOString(), ...before})
    const reply = await client.request<string | Transaction | undefined>({
      url: `${historyPath(client)}/transactions?${search}`,
    })
    const page = transactionsIn(reply)
    yield* page
    if (page.length < PAGE) return
    before = {toTransaction: page.at(-1)?.id}
  }
}

async function lastRevisionsOf(client: SanityClient, ids: string[]) {
  const found: StoredDocument[] = []
  for (let from = 0; from < ids.length; from += IDS_IN_A_URL) {
    const some = ids.slice(from, from + IDS_IN_A_URL).join(',')
    const url = `${historyPath(client)}/documents/${some}?lastRevision=true`
    found.push(...(await client.request<{documents: StoredDocument[]}>({url})).documents)
  }
  return new Map(found.map((document) => [document._id, document]))
}

/** Which of these documents exist, either published or as a draft. */
export async function existing(client: SanityClient, ids: string[]): Promise<Set<string>> {
  const both = ids.flatMap((id) => [id, `drafts.${id}`])
  const found = await client.fetch<string[]>('*[_id in $both]._id', {both}, {perspective: 'raw'})
  return new Set(found.map(publishedIdOf))
}

/** Documents that were written lately and are gone now. The last write to each is its deletion. */
export async function findDeleted(
  client: SanityClient,
  now: Date,
  model: Model,
): Promise<Deleted[]> {
  const lastWrites = new Map<string, Transaction>()
  const since = new Date(now.getTime() - DAYS_LISTED * 86_400_000)
  for await (const transaction of newestFirst(client, since)) {
    for (const id of transaction.documentIDs.map((each) => each.replace(/^drafts\./, ''))) {
      if (isPublicId(id) && !lastWrites.has(id)) lastWrites.set(id, transaction)
    }
  }
  const present = await existing(client, [...lastWrites.keys()])
  const gone = [...lastWrites]
    .filter(([id]) => !present.has(id))
    .map(([id, {timestamp, author, documentIDs}]) => {
      const lastId = documentIDs.includes(`drafts.${id}`) ? `drafts.${id}` : id
      return {id, at: timestamp, by: author, lastId}
    })
  const revisions = await lastRevisionsOf(client, [
    ...new Set(gone.flatMap(({id, lastId}) => [id, lastId])),
  ])
  return gone.flatMap(({lastId, ...deletion}) => {
    const document = revisions.get(lastId)
    const isContent =
      model.documentTypes.has(document?._type ?? '') && document?._type !== GROUP_TYPE
    const live = lastId === deletion.id ? undefined : revisions.get(deletion.id)
    return document && isContent ? {...deletion, document, live} : []
  })
}
