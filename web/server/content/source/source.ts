import type {QueryParams, SanityClient} from '@sanity/client'
import {createImageUrlBuilder, type ImageUrlBuilder} from '@sanity/image-url'
import DataLoader from 'dataloader'
import {isRecord, listAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {DOCUMENTS_QUERY} from './queries.ts'

/** The content store as one render sees it. Each query is asked once, and documents in batches. */
export interface Source {
  query: (query: string, params?: QueryParams) => Promise<unknown>
  /** For a query whose result is a list of documents. */
  documents: (query: string, params?: QueryParams) => Promise<UnknownRecord[]>
  document: (id: string) => Promise<UnknownRecord | undefined>
  images: ImageUrlBuilder
  /** A file asset's address is this and its file name. */
  filesUrl: string
}

/** `assetsUrl` is a path for the embedded store, so that pages work under any host name. */
export function createSource(client: SanityClient, assetsUrl: string): Source {
  const {projectId = '', dataset = ''} = client.config()
  async function ask(text: string, params: QueryParams) {
    const result = await client.fetch<unknown>(text, params)
    // GROQ says null for nothing. Taking a proxy's own page for that would give a false 404.
    if (result === undefined) throw new Error("The store's reply holds no result.")
    return result
  }
  const asked = new Map<string, Promise<unknown>>()
  const query: Source['query'] = (text, params = {}) => {
    const key = JSON.stringify(params) + text
    const answer = asked.get(key) ?? ask(text, params)
    asked.set(key, answer)
    return answer
  }
  const documents: Source['documents'] = async (text, params) =>
    listAt(await query(text, params)).filter(isRecord)
  const loader = new DataLoader(async (ids: readonly string[]) => {
    const found = new Map((await documents(DOCUMENTS_QUERY, {ids})).map((each) => [each._id, each]))
    return ids.map((id) => found.get(id))
  })
  return {
    query,
    documents,
    document: (id) => loader.load(id),
    images: createImageUrlBuilder({baseUrl: assetsUrl, projectId, dataset}),
    filesUrl: `${assetsUrl}/files/${projectId}/${dataset}/`,
  }
}
