import type {Logger} from 'pino'
import type {Match} from './catalog.ts'
import {unpack} from './entry.ts'
import type {IndexKeeper} from './index-keeper.ts'
import {mark, snippetOf} from './snippets.ts'
import {termsOf} from './words.ts'

/** Sorting plain numbers is several times quicker, and shows which few matches need a place. */
function bestOf(matches: Match[], count: number) {
  const least = new Float64Array(matches.map(({score}) => score)).sort().at(-count) ?? 0
  return matches
    .filter(({score}) => score >= least)
    .toSorted((a, b) => b.score - a.score)
    .slice(0, count)
}

/** Searches what visitors can read. A preview searches the same, and finds no drafts. */
export function createSiteSearch(index: IndexKeeper, log: Logger) {
  let isPrepared = false
  return {
    /** Builds the index in the background, so that the first visitor who searches need not wait. */
    prepare() {
      if (isPrepared) return
      isPrepared = true
      index.current().catch((error: unknown) => {
        log.warn({err: error}, 'Could not build the search index. The next search tries again')
      })
    },

    async find(typed: string, language: string) {
      const terms = termsOf(typed)
      const matches = terms.length > 0 ? (await index.current()).matches(terms, language) : []
      return {
        total: matches.length,
        slice: (from: number, to: number) =>
          bestOf(matches, to)
            .slice(from)
            .map(({entry}) => {
              const read = unpack(entry)
              const {id, path: href = '/'} = entry
              return {id, href, title: mark(read.title, terms), snippet: snippetOf(read, terms)}
            }),
      }
    },
  }
}

export type SiteSearch = ReturnType<typeof createSiteSearch>
