import type {MutationEvent, SanityClient} from '@sanity/client'
import {WATCHED} from './watched.ts'

const NEWEST = 100
const MARK_QUERY = `{
  "count": count(${WATCHED}),
  "newest": ${WATCHED} | order(_updatedAt desc, _id asc) [0...${NEWEST}] {"version": _id + " " + _rev}.version
}`

interface Mark {
  count: number
  newest: string[]
}

/** Finds out, with one request, whether anything has changed that the stream did not report. */
export class ChangeCheck {
  readonly #client: SanityClient
  #last: Mark | undefined
  #heard = new Set<string>()
  #created = 0

  constructor(client: SanityClient) {
    this.#client = client
  }

  /** False before the first answer, and after a failure: there is nothing to compare with. */
  get hasMark(): boolean {
    return this.#last !== undefined
  }

  hear({documentId, resultRev, transition}: MutationEvent): void {
    this.#heard.add(`${documentId} ${resultRev}`)
    if (transition === 'appear') this.#created += 1
  }

  /** True also where it cannot be sure: after a deletion, a flood of changes or a failure. */
  async missedAny(): Promise<boolean> {
    const mark = await this.#client.fetch<Mark>(MARK_QUERY).catch(() => undefined)
    const isKnown = mark !== undefined && this.#explains(mark)
    this.#last = mark
    this.#heard = new Set()
    this.#created = 0
    return !isKnown
  }

  #explains({count, newest}: Mark): boolean {
    if (!this.#last || count !== this.#last.count + this.#created) return false
    const changed = new Set(newest).difference(new Set(this.#last.newest))
    return changed.size < NEWEST && changed.isSubsetOf(this.#heard)
  }
}
