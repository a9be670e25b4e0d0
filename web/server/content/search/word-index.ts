import {Postings} from './postings.ts'
import type {Readable} from './readable.ts'
import {countWords, headOf, MOST_TERMS, type Term} from './words.ts'

// A word's use in a document takes four bytes: the document's number, a bit for its title, a weight.
const NUMBER_SHIFT = 8
const IN_TITLE = 0b1000_0000
const WEIGHT = 0b0111_1111
/** The title and the text each give up to half of the weight. */
const HALF = WEIGHT >> 1

// Each outweighs all that the terms of one search can get from those below it.
const WHOLE_WORD_SCORE = (WEIGHT + 1) * MOST_TERMS
const TITLE_SCORE = WHOLE_WORD_SCORE * MOST_TERMS * 2

/** In characters. */
const USUAL_LENGTH = 3000

/** From 0 to 1, as in BM25: each repeat adds less, and less again in a long text. */
const frequencyOf = (count: number, length: number) =>
  count / (count + 1.2 * (0.25 + (0.75 * length) / USUAL_LENGTH))

/** For each word, the documents that use it. They are numbered as they come, and never taken out. */
export class WordIndex {
  readonly #postings = new Postings()
  readonly #lists = new Map<string, number>()
  readonly #byHead = new Map<string, {word: string; list: number}[]>()
  #size = 0

  get size() {
    return this.#size
  }

  /** Gives the document's number. */
  add({title, shortTitle, text}: Readable) {
    const [inTitle, inText] = [countWords(`${title} ${shortTitle}`), countWords(text)]
    for (const word of inTitle.keys()) if (!inText.has(word)) inText.set(word, 0)
    for (const [word, count] of inText) {
      const asTitle = inTitle.has(word) ? IN_TITLE + Math.ceil(HALF / inTitle.size) : 0
      const asText = Math.ceil(HALF * frequencyOf(count, text.length))
      this.#postings.add(this.#listOf(word), (this.#size << NUMBER_SHIFT) | (asTitle + asText))
    }
    return this.#size++
  }

  /** A score for each document's number, which is 0 unless the document holds every term. */
  scores(terms: Term[]) {
    const totals = new Uint32Array(this.#size).fill(1)
    for (const term of terms) {
      const scores = this.#scoresFor(term)
      for (let number = 0; number < totals.length; number++) {
        const [total, score] = [totals[number], scores[number]]
        totals[number] = total && score ? total + score : 0
      }
    }
    return totals
  }

  /** Of the words that a term stands for, each document's best counts. */
  #scoresFor(term: Term) {
    const best = new Uint32Array(this.#size)
    for (const form of term) {
      for (const {word, list} of this.#byHead.get(headOf(form)) ?? []) {
        if (!word.startsWith(form)) continue
        const asWhole = word === form ? WHOLE_WORD_SCORE : 0
        this.#postings.forEach(list, (use) => {
          const number = use >>> NUMBER_SHIFT
          const score = (use & IN_TITLE ? TITLE_SCORE : 0) + asWhole + (use & WEIGHT)
          best[number] = Math.max(score, best[number] ?? 0)
        })
      }
    }
    return best
  }

  #listOf(cut: string) {
    const known = this.#lists.get(cut)
    if (known !== undefined) return known
    // A word that was cut from a text would keep all of that text in memory.
    const word = Buffer.from(cut, 'utf16le').toString('utf16le')
    const list = this.#postings.create()
    const alike = this.#byHead.get(headOf(word)) ?? []
    alike.push({word, list})
    this.#byHead.set(headOf(word), alike)
    this.#lists.set(word, list)
    return list
  }
}
