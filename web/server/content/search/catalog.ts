import {byRank} from '../source/outline.ts'
import type {Entry} from './entry.ts'
import type {Readable} from './readable.ts'
import {WordIndex} from './word-index.ts'
import type {Term} from './words.ts'

const FEWEST_DROPPED = 1000
/** Makes a fraction of any date up to the year 2248, so that the newest wins a tie. */
const ALL_TIME_MS = 2 ** 43

export interface Match {
  entry: Entry
  score: number
}

/** The entries of the documents that have been read, and which of them a search finds. */
export class Catalog {
  readonly entries = new Map<string, Entry>()
  readonly #words = new WordIndex()
  readonly #numbers = new Map<Entry, number>()
  /** By number, with nothing for one that was dropped or is not the one served at its address. */
  readonly #findable: (Entry | undefined)[] = []
  readonly #byPath = new Map<string, Entry[]>()

  /** True once most of the words' memory is spent on entries that were dropped. */
  get isWornOut() {
    return this.#words.size - this.#numbers.size > Math.max(FEWEST_DROPPED, this.#numbers.size)
  }

  add(entry: Entry, readable: Readable | undefined) {
    this.entries.set(entry.id, entry)
    if (readable) this.#numbers.set(entry, this.#words.add(readable))
    this.#place(entry, (rivals) => [...rivals, entry].toSorted(byRank))
  }

  drop(entry: Entry) {
    this.#place(entry, (rivals) => rivals.filter((each) => each !== entry))
    this.#show(entry, false)
    this.#numbers.delete(entry)
    this.entries.delete(entry.id)
  }

  matches(terms: Term[], language: string) {
    const matches: Match[] = []
    this.#words.scores(terms).forEach((score, number) => {
      const entry = score > 0 && this.#findable[number]
      if (entry && entry.language === language)
        matches.push({entry, score: score + entry.publishedAt / ALL_TIME_MS})
    })
    return matches
  }

  /** Of those with one address, only the first is served there. */
  #place({path}: Entry, change: (rivals: Entry[]) => Entry[]) {
    if (!path) return
    const rivals = change(this.#byPath.get(path) ?? [])
    for (const [place, rival] of rivals.entries()) this.#show(rival, place === 0)
    if (rivals.length > 0) this.#byPath.set(path, rivals)
    else this.#byPath.delete(path)
  }

  #show(entry: Entry, isFindable: boolean) {
    const number = this.#numbers.get(entry)
    if (number !== undefined) this.#findable[number] = isFindable ? entry : undefined
  }
}
