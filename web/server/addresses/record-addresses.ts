import type {SanityClient} from '@sanity/client'
import {namedLanguageOf} from '../../../schemas/languages/languages.ts'
import {
  addToBook,
  BOOK_TYPE,
  bookIdOf,
  type Holding,
} from '../../../schemas/publishing/address-history.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {
  addressedIn,
  fetchRouting,
  homePathOf,
  prefixHoldings,
  routingFrom,
  routingQuery,
} from '../../../schemas/model/routing.ts'
import {instantOf} from '../../../schemas/rules/dates.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {canonicalPath, decodePath} from '../../../schemas/rules/paths.ts'
import {listAt, type UnknownRecord} from '../../../schemas/rules/records.ts'
import {commit, untilSettled} from '../base/commit.ts'

const BATCH = 2000
/** Keeps a write far below the stores' limit on its size. */
const BOOKS_IN_A_WRITE = 16

const FIELDS = '{_id, _type, _updatedAt, kind, slug, language, formerPaths}'
const someQuery = (model: Model) => `{
  "routing": ${routingQuery(model)},
  "documents": *[_id in $ids && ${addressedIn(model)}] ${FIELDS},
  "redirected": *[_type == "redirect"] | order(_updatedAt desc) [0]._updatedAt
}`
const sinceQuery = (model: Model) =>
  `*[${addressedIn(model)} && _id > $after && _updatedAt >= $since] | order(_id) [0...${BATCH}] ${FIELDS}`
const HAS_BOOKS_QUERY = `defined(*[_type == "${BOOK_TYPE}"][0]._id)`

export interface Reading {
  seen: Holding[]
  /** Spares the books a write for each ordinary edit. See `addToBook`. */
  redirectedAt?: number
}

function holdingOf(stored: UnknownRecord, model: Model): Holding[] {
  const path = homePathOf(stored, model)
  const at = String(stored._updatedAt)
  const language = namedLanguageOf(stored, model.translatable)
  return path ? [{path: decodePath(path), document: String(stored._id), at, language}] : []
}

const listedBy = (stored: UnknownRecord): Holding[] =>
  listAt(stored, 'formerPaths').map((path) => ({
    path: canonicalPath(decodePath(String(path))),
    document: String(stored._id),
    at: '',
  }))

/** Where these documents are live now. */
export async function holdingsOf(
  client: SanityClient,
  ids: readonly string[],
  model: Model,
): Promise<Reading> {
  const {documents, redirected, routing} = await client.fetch<{
    documents: UnknownRecord[]
    redirected: string | null
    routing: unknown
  }>(someQuery(model), {ids})
  const prefixes =
    documents.length > 0 || ids.includes(SINGLETON_IDS.siteStructure)
      ? prefixHoldings(routingFrom(routing, model))
      : []
  return {
    seen: [...documents.flatMap((each) => holdingOf(each, model)), ...prefixes],
    redirectedAt: instantOf(redirected) || 0,
  }
}

/** The same for all that was published since a time or, with none, for everything. */
export async function holdingsSince(
  client: SanityClient,
  model: Model,
  since = '',
): Promise<Reading> {
  const documents: UnknownRecord[] = []
  for (let batch: UnknownRecord[] | undefined; !batch || batch.length === BATCH;) {
    const after = documents.at(-1)?._id ?? ''
    batch = await client.fetch<UnknownRecord[]>(sinceQuery(model), {after, since})
    documents.push(...batch)
  }
  // A dataset with no history yet has its renames in this list, which a revert would lose.
  const isFirst = !since && !(await client.fetch<boolean>(HAS_BOOKS_QUERY))
  return {
    seen: [
      ...(isFirst ? documents.flatMap(listedBy) : []),
      ...documents.flatMap((each) => holdingOf(each, model)),
      ...prefixHoldings(await fetchRouting(client, model)),
    ],
  }
}

/** Adds to the books. Nothing is ever taken out, and several processes may add the same. */
export async function record(client: SanityClient, {seen, redirectedAt}: Reading) {
  const byBook = Map.groupBy(seen, ({path}) => bookIdOf(path))
  for (const waiting = [...byBook.keys()]; waiting.length > 0;) {
    const ids = waiting.splice(0, BOOKS_IN_A_WRITE)
    await untilSettled(async () => {
      const books = await client.getDocuments(ids)
      const mutations = ids.flatMap((id, index) =>
        addToBook(id, books[index], byBook.get(id) ?? [], redirectedAt),
      )
      return mutations.length === 0 || (await commit(client, mutations)) || 'conflict'
    })
  }
}
