import {setImmediate as letOthersRun} from 'node:timers/promises'
import type {SanityClient} from '@sanity/client'
import {instantOf} from '../../../../schemas/rules/dates.ts'
import {pathOf} from '../../../../schemas/rules/paths.ts'
import {listAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {searchable} from '../../../../schemas/rules/search.ts'
import {CHANGED_POSTS_QUERY, POST_INDEX_QUERY} from './queries.ts'

const BATCH = 1000

const entryOf = (stored: UnknownRecord) => ({
  id: String(stored._id),
  texts: searchable([stored.title, stored.excerpt]),
  categories: listAt(stored, 'categories'),
  /** NaN for a date that cannot be read, which keeps a post hidden. */
  appearsAt: stored.publishedAt ? instantOf(stored.publishedAt) : -Infinity,
  time: instantOf(stored.publishedAt ?? stored._createdAt) || 0,
})

export type IndexedPost = ReturnType<typeof entryOf>

/** The words of every post, newest first. GROQ cannot ignore accents, so a search is done on these. */
export class PostIndex {
  readonly #client: SanityClient
  #posts = Promise.resolve<IndexedPost[]>([])
  /** The ids to read again before the next search, or `all`. */
  #stale: Set<string> | 'all' = 'all'

  constructor(client: SanityClient) {
    this.#client = client.withConfig({stega: false})
  }

  /** With no ids, any post may have changed. */
  invalidate(ids?: readonly string[]) {
    if (this.#stale === 'all') return
    for (const id of ids ?? []) this.#stale.add(id)
    if (!ids || this.#stale.size > BATCH) this.#stale = 'all'
  }

  posts(): Promise<IndexedPost[]> {
    const stale = this.#stale
    if (stale !== 'all' && stale.size === 0) return this.#posts
    this.#stale = new Set()
    const reading = stale === 'all' ? this.#readAll() : this.#readAgain(stale, this.#posts)
    this.#posts = reading.then((posts) =>
      posts.toSorted((a, b) => b.time - a.time || (a.id < b.id ? -1 : 1)),
    )
    this.#posts.catch(() => this.invalidate())
    return this.#posts
  }

  async #readAll() {
    const posts: IndexedPost[] = []
    for (let after: unknown = ''; ; await letOthersRun()) {
      const batch = await this.#client.fetch<UnknownRecord[]>(POST_INDEX_QUERY, {
        after,
        limit: BATCH,
      })
      posts.push(...batch.filter(pathOf).map(entryOf))
      if (batch.length < BATCH) return posts
      after = batch.at(-1)?._id
    }
  }

  async #readAgain(ids: Set<string>, before: Promise<IndexedPost[]>) {
    const kept = (await before).filter(({id}) => !ids.has(id))
    const changed = await this.#client.fetch<UnknownRecord[]>(CHANGED_POSTS_QUERY, {ids: [...ids]})
    return [...kept, ...changed.filter(pathOf).map(entryOf)]
  }
}
