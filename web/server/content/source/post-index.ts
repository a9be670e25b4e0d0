import {setImmediate as letOthersRun} from 'node:timers/promises'
import {stegaClean} from '@sanity/client/stega'
import {isRecord, listAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {searchable, type Searchable} from '../../../../schemas/rules/search.ts'
import {POST_INDEX_QUERY} from './queries.ts'

const BATCH = 1000

export interface IndexedPost {
  stored: UnknownRecord
  texts: Searchable
}

/** The words of every post. GROQ cannot ignore accents, so a search is done here. */
export async function loadPostIndex(
  ask: (query: string, params: UnknownRecord) => Promise<unknown>,
) {
  const index: IndexedPost[] = []
  for (;;) {
    const after = index.at(-1)?.stored._id ?? ''
    const batch = listAt(await ask(POST_INDEX_QUERY, {after, limit: BATCH})).filter(isRecord)
    for (const stored of batch)
      index.push({stored, texts: searchable([stored.title, stored.excerpt].map(stegaClean))})
    if (batch.length < BATCH) return index
    await letOthersRun()
  }
}
