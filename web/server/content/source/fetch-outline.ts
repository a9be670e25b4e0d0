// A dataset of any size is read in parts, each far within a store's limits on time and size.
import type {SanityClient} from '@sanity/client'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import {statusOf} from '../../../../schemas/rules/store-errors.ts'
import {fetchDocuments} from './fetch-documents.ts'
import {CHANGES_QUERY, OUTLINE_QUERY, REVISIONS_QUERY, WHOLE_CHANGES_QUERY} from './queries.ts'

const DOCUMENTS_AT_ONCE = 1000
const REVISIONS_AT_ONCE = 4000
const IDS_AT_ONCE = 100

async function fetchAll(client: SanityClient, types: string[], query: string, count: number) {
  const documents: UnknownRecord[] = []
  for (;;) {
    const after = documents.at(-1)?._id ?? ''
    const part = await fetchDocuments(client, query, {types, after, count})
    documents.push(...part)
    if (part.length < count) return documents
  }
}

export const fetchOutline = (client: SanityClient, types: string[]) =>
  fetchAll(client, types, OUTLINE_QUERY, DOCUMENTS_AT_ONCE)

export const fetchRevisions = (client: SanityClient, types: string[]) =>
  fetchAll(client, types, REVISIONS_QUERY, REVISIONS_AT_ONCE)

/** Those of the documents that exist and belong in the outline. */
export async function fetchChanged(
  client: SanityClient,
  types: string[],
  all: string[],
  {whole = false} = {},
) {
  const query = whole ? WHOLE_CHANGES_QUERY : CHANGES_QUERY
  const documents: UnknownRecord[] = []
  for (let from = 0; from < all.length; from += IDS_AT_ONCE) {
    const ids = all.slice(from, from + IDS_AT_ONCE)
    documents.push(...(await fetchDocuments(client, query, {types, ids})))
  }
  return documents
}

/** The same with their long fields, in smaller parts if the store finds them too much at once. */
export async function fetchWholes(
  client: SanityClient,
  types: string[],
  ids: string[],
): Promise<UnknownRecord[]> {
  try {
    return await fetchChanged(client, types, ids, {whole: true})
  } catch (error) {
    if (ids.length === 1 || ![400, 413].includes(statusOf(error))) throw error
    const half = Math.ceil(ids.length / 2)
    const first = await fetchWholes(client, types, ids.slice(0, half))
    return first.concat(await fetchWholes(client, types, ids.slice(half)))
  }
}
