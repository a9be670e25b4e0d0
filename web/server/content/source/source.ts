import type {SanityClient} from '@sanity/client'
import DataLoader from 'dataloader'
import {isPublicId} from '../../../../schemas/rules/ids.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import {fetchDocuments, fetchWhole} from './fetch-documents.ts'
import type {Outline} from './outline.ts'
import {DOCUMENTS_QUERY} from './queries.ts'
import {
  documentsIn,
  documentWith,
  versionsOf,
  type Fields,
  type List,
  type Question,
} from './questions.ts'
import type {Reads} from './reads.ts'
import {Timeline} from './timeline.ts'

/** The content as one render sees it. Only `whole` gives a document's long fields. */
export interface Source {
  document: (id: string, fields?: Fields) => Promise<UnknownRecord | undefined>
  documents: (list: List) => Promise<UnknownRecord[]>
  whole: (id: string) => Promise<UnknownRecord | undefined>
  /** See `versionsOf`. */
  versions: (id: string) => Promise<UnknownRecord[]>
  /** For what is not a text to show, such as a count. */
  ask: <Answer>(question: Question<Answer>) => Promise<Answer>
}

/** For a reply that may be cached. It is answered from memory, and `reads` records all of it. */
export const recordingSource = (reads: Reads): Source => ({
  document: async (id, fields) =>
    isPublicId(id) ? reads.ask(documentWith(id, fields)) : undefined,
  documents: (list) => reads.ask(documentsIn(list)),
  whole: (id) => reads.whole(id),
  versions: (id) => reads.ask(versionsOf(id)),
  ask: (question) => reads.ask(question),
})

/**
 * For previews, forms and mail. The outline only chooses documents, which then come from the store
 * in batches: as they are this instant, and with any click-to-edit marks that the client adds.
 */
export function directSource(
  client: SanityClient,
  loadOutline: () => Promise<Outline>,
  now: Date,
): Source {
  const loader = new DataLoader(async (ids: readonly string[]) => {
    const stored = await fetchDocuments(client, DOCUMENTS_QUERY, {ids})
    const found = new Map(stored.map((each) => [each._id, each]))
    return ids.map((id) => found.get(id))
  })
  let outline: Promise<Outline> | undefined
  const ask: Source['ask'] = async (question) =>
    question(await (outline ??= loadOutline()), new Timeline(now))
  return {
    document: (id) => loader.load(id),
    async documents(list) {
      const chosen = await ask(documentsIn({...list, fields: []}))
      const stored = await Promise.all(chosen.map(({_id}) => loader.load(String(_id))))
      return stored.filter((each) => each !== undefined)
    },
    whole: (id) => fetchWhole(client, id),
    versions: (id) => ask(versionsOf(id)),
    ask,
  }
}
