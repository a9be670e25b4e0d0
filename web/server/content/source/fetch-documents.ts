import type {QueryParams, SanityClient} from '@sanity/client'
import {isRecord, listAt} from '../../../../schemas/rules/records.ts'
import {WHOLE_DOCUMENT_QUERY} from './queries.ts'

async function ask(client: SanityClient, query: string, params: QueryParams) {
  const result = await client.fetch<unknown>(query, params)
  // GROQ says null for nothing. Taking a proxy's own page for that would give a false 404.
  if (result === undefined) throw new Error("The store's reply holds no result.")
  return result
}

export const fetchDocuments = async (client: SanityClient, query: string, params: QueryParams) =>
  listAt(await ask(client, query, params)).filter(isRecord)

export async function fetchWhole(client: SanityClient, id: string) {
  const stored = await ask(client, WHOLE_DOCUMENT_QUERY, {id})
  return isRecord(stored) ? stored : undefined
}
