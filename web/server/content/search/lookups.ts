import {isDeepStrictEqual} from 'node:util'
import {isPublicId} from '../../../../schemas/rules/ids.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Outline} from '../source/outline.ts'
import {documentWith, versionsOf, type Fields, type Question} from '../source/questions.ts'
import type {Timeline} from '../source/timeline.ts'

export interface Lookup<Answer = unknown> {
  /** The one document whose writes can change the answer, if there is only one. */
  id?: string
  question: Question<Answer>
  answer: Answer
  hasChanged: boolean
}

/**
 * What documents' texts have taken from other documents, such as a shared section. Thousands may
 * take the same, so each is kept and checked once, where a reply's `Reads` would do so for every one.
 */
export class Lookups {
  readonly #documents = new Map<string, Lookup<UnknownRecord | undefined>>()
  readonly #versions = new Map<string, Lookup<UnknownRecord[]>>()
  readonly #outline: Outline

  constructor(outline: Outline) {
    this.#outline = outline
  }

  document(id: string, fields: Fields, timeline: Timeline) {
    const question = isPublicId(id) ? documentWith(id, fields) : () => undefined
    return this.#ask(this.#documents, JSON.stringify([id, fields]), {id, question}, timeline)
  }

  versions = (id: string, timeline: Timeline) =>
    this.#ask(this.#versions, id, {question: versionsOf(id)}, timeline)

  /** Marks and forgets those that these writes have given another answer. True if there are any. */
  check(written: ReadonlySet<string>, timeline: Timeline) {
    let hasChanges = false
    for (const kept of written.size > 0 ? [this.#documents, this.#versions] : [])
      for (const [key, lookup] of kept) {
        const {id, question, answer} = lookup
        if (id && !written.has(id)) continue
        if (isDeepStrictEqual(question(this.#outline, timeline), answer)) continue
        hasChanges = lookup.hasChanged = true
        kept.delete(key)
      }
    return hasChanges
  }

  #ask<Answer>(
    kept: Map<string, Lookup<Answer>>,
    key: string,
    asked: Pick<Lookup<Answer>, 'id' | 'question'>,
    timeline: Timeline,
  ) {
    const known = kept.get(key)
    if (known) return known
    const lookup = {...asked, answer: asked.question(this.#outline, timeline), hasChanged: false}
    kept.set(key, lookup)
    return lookup
  }
}
