import {isDeepStrictEqual} from 'node:util'
import type {OutlineKeeper} from './outline-keeper.ts'
import {revisionOf, type Question} from './questions.ts'
import {Timeline} from './timeline.ts'

/**
 * What one reply has read: each question that it put to the outline, with the answer. The reply is
 * fresh for as long as they all get the same answers, so no rule need say which write affects what.
 */
export class Reads {
  /** For the moments at which the reply changes although its answers do not. */
  readonly timeline: Timeline
  readonly #keeper: OutlineKeeper
  readonly #now: () => Date
  readonly #asked: {question: Question<unknown>; answer: unknown}[] = []
  readonly #included: Reads[] = []
  /** The keeper's count at the first question. */
  #gaps: number | undefined
  #isExpired = false
  /** Spares asking again until the outline changes, or a list's next moment comes. */
  #checked: {version: number; until: number} | undefined

  constructor(keeper: OutlineKeeper, now: () => Date) {
    this.#keeper = keeper
    this.#now = now
    this.timeline = new Timeline(now())
  }

  async ask<Answer>(question: Question<Answer>): Promise<Answer> {
    // Only the first waits, or a stream of writes would hold a page up at each of its links.
    if (this.#asked.length === 0) await this.#keeper.current()
    const answer = question(this.#keeper.outline, new Timeline(this.timeline.now))
    this.#note(question, answer)
    return answer
  }

  async whole(id: string) {
    await this.ask(revisionOf(id))
    const stored = await this.#keeper.whole(id)
    // If the store was ahead of the outline or behind it, these two answers can never both hold.
    this.#note(revisionOf(id), stored?._rev)
    return stored
  }

  /** For a reply that has read more than questions can record. It serves only its own request. */
  expire() {
    this.#isExpired = true
  }

  /** For a part that many replies share. They go stale with it. */
  fork = () => new Reads(this.#keeper, this.#now)

  include(part: Reads) {
    this.#included.push(part)
  }

  /** True if the same work, done now, would give the same result. */
  isFresh(now = this.#now()): boolean {
    if (this.#isExpired || now.getTime() >= this.timeline.nextChange) return false
    for (const part of this.#included) if (!part.isFresh(now)) return false
    if (this.#asked.length === 0) return true
    const {isBehind, gaps, version, outline} = this.#keeper
    if (isBehind || gaps !== this.#gaps) return false
    if (this.#checked?.version === version && now.getTime() < this.#checked.until) return true
    const timeline = new Timeline(now)
    const holds = this.#asked.every(({question, answer}) =>
      isDeepStrictEqual(question(outline, timeline), answer),
    )
    if (holds) this.#checked = {version, until: timeline.nextChange}
    return holds
  }

  #note(question: Question<unknown>, answer: unknown) {
    this.#gaps ??= this.#keeper.gaps
    this.#asked.push({question, answer})
    this.#checked = undefined
  }
}
