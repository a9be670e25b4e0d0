import {isDeepStrictEqual} from 'node:util'
import {isPublicId} from '../../../../schemas/rules/ids.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Outline} from '../source/outline.ts'
import {documentWith, type Fields, type Question} from '../source/questions.ts'
import type {Timeline} from '../source/timeline.ts'

export interface Lookup {
  id: string
  question: Question<UnknownRecord | undefined>
  answer: UnknownRecord | undefined
  hasChanged: boolean
}

/**
 * What documents' texts have taken from other documents, such as a shared section. Thousands may
 * take the same, so each is kept and checked once, where a reply's `Reads` would do so for every one.
 */
export class Lookups {
  readonly #byKey = new Map<string, Lookup>()
  readonly #outline: Outline

  constructor(outline: Outline) {
    this.#outline = outline
  }

  document(id: string, fields: Fields, timeline: Timeline): Lookup {
    const key = JSON.stringify([id, fields])
    const known = this.#byKey.get(key)
    if (known) return known
    const question = isPublicId(id) ? documentWith(id, fields) : () => undefined
    const lookup = {id, question, answer: question(this.#outline, timeline), hasChanged: false}
    this.#byKey.set(key, lookup)
    return lookup
  }

  /** Marks and forgets those that these writes have given another answer. True if there are any. */
  check(written: ReadonlySet<string>, timeline: Timeline) {
    if (written.size === 0) return false
    const {size} = this.#byKey
    for (const [key, lookup] of this.#byKey) {
      const {id, question, answer} = lookup
      if (!written.has(id) || isDeepStrictEqual(question(this.#outline, timeline), answer)) continue
      lookup.hasChanged = true
      this.#byKey.delete(key)
    }
    return this.#byKey.size < size
  }
}
