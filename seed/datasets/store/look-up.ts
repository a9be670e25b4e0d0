import type {SanityClient} from '@sanity/client'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {LANGUAGE_FIELDS} from '../../../schemas/languages/languages.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {addressedTypesOf} from '../../../schemas/model/routing.ts'

const RAW = {perspective: 'raw'} as const
const IDS_PER_QUERY = 200
const PAGE = 10_000

/** The type of each of these documents that exists. */
export async function storedTypes(client: SanityClient, ids: Iterable<string>) {
  const types = new Map<string, string>()
  const waiting = [...new Set(ids)]
  for (let start = 0; start < waiting.length; start += IDS_PER_QUERY) {
    const params = {ids: waiting.slice(start, start + IDS_PER_QUERY)}
    const found = await client.fetch<StoredDocument[]>('*[_id in $ids] {_id, _type}', params, RAW)
    for (const {_id, _type} of found) types.set(_id, _type)
  }
  return types
}

/** A few fields of every document of some types. */
export async function storedOutlines(client: SanityClient, types: string[], fields: string[]) {
  const projection = ['_id', '_type', ...fields].join(', ')
  const query = `*[_type in $types && _id > $after] | order(_id) [0...${PAGE}] {${projection}}`
  let outlines: StoredDocument[] = []
  for (;;) {
    const params = {types, after: outlines.at(-1)?._id ?? ''}
    const page = await client.fetch<StoredDocument[]>(query, params, RAW)
    outlines = outlines.concat(page)
    if (page.length < PAGE) return outlines
  }
}

export const storedAddresses = (client: SanityClient, model: Model) =>
  storedOutlines(client, addressedTypesOf(model), [
    '_createdAt',
    'kind',
    'slug',
    ...LANGUAGE_FIELDS,
  ])
