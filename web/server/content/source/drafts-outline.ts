import type {SanityClient} from '@sanity/client'
import type {Model} from '../../../../schemas/model/model.ts'
import {publishedIdOf} from '../../../../schemas/rules/ids.ts'
import {fetchDocuments} from './fetch-documents.ts'
import {byRank, MemoryOutline, type Outline} from './outline.ts'
import {DRAFTS_QUERY, outlinedTypesOf} from './queries.ts'

/** The published outline with each draft in its document's place. Drafts are read anew each time. */
export async function withDrafts(
  reading: Promise<Outline>,
  client: SanityClient,
  model: Model,
): Promise<Outline> {
  const raw = client.withConfig({perspective: 'raw', stega: false})
  const [published, stored] = await Promise.all([
    reading,
    fetchDocuments(raw, DRAFTS_QUERY, {types: outlinedTypesOf(model)}),
  ])
  const renamed = stored.map((draft) => ({...draft, _id: publishedIdOf(String(draft._id))}))
  const drafts = new MemoryOutline(model)
  drafts.apply(new Map(renamed.map((draft) => [draft._id, draft])))
  return {
    get: (id) => drafts.get(id) ?? published.get(id),
    rows: (index, key) =>
      published
        .rows(index, key)
        .filter(({id}) => !drafts.get(id))
        .concat(drafts.rows(index, key))
        .toSorted(byRank),
  }
}
