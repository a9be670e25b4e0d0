import type {Model} from '../../../../schemas/model/model.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Searchable} from '../../../../schemas/rules/search.ts'

export interface Placing {
  /** The lists that the document is in. */
  keys: string[]
  /** Orders a list, by its first value and then by the next. The id breaks a tie. */
  rank: (string | number)[]
  /** The moment before which lists leave the document out. */
  appearsAt?: number
}

/** Sorts documents into lists. It must depend on nothing but its arguments. */
export type Index = (document: UnknownRecord, model: Model) => Placing | undefined

export interface Row extends Placing {
  id: string
  document: UnknownRecord
  /** Set by the first search that comes by. */
  words?: Searchable
}

/** Every document that pages may show, without its long fields. */
export interface Outline {
  get: (id: string) => UnknownRecord | undefined
  /** In order. */
  rows: (index: Index, key: string) => readonly Row[]
}

/** By id, with nothing for a document that is gone. */
export type Changes = ReadonlyMap<string, UnknownRecord | undefined>

type Ranked = Pick<Row, 'id' | 'rank'>

export function byRank(a: Ranked, b: Ranked) {
  for (let at = 0; at < a.rank.length; at++) {
    const mine = a.rank[at] ?? 0
    const theirs = b.rank[at] ?? 0
    if (mine !== theirs) return mine < theirs ? -1 : 1
  }
  return a.id < b.id ? -1 : 1
}

/** The lists of one index. A list is replaced and never changed, so a reader may hold on to one. */
class Lists {
  readonly byKey = new Map<string, Row[]>()
  readonly #byId = new Map<string, Row>()
  readonly #index: (document: UnknownRecord) => Placing | undefined

  constructor(index: (document: UnknownRecord) => Placing | undefined, documents: Changes) {
    this.#index = index
    this.apply(documents)
  }

  apply(changes: Changes) {
    const gone = new Set<Row>()
    const added = new Map<string, Row[]>()
    const addedTo = (key: string) => {
      const rows = added.get(key) ?? []
      added.set(key, rows)
      return rows
    }
    for (const [id, document] of changes) {
      const old = this.#byId.get(id)
      if (old) gone.add(old)
      old?.keys.forEach(addedTo)
      this.#byId.delete(id)
      const placing = document && this.#index(document)
      if (!placing) continue
      const row = {
        id,
        document,
        keys: placing.keys,
        rank: placing.rank,
        appearsAt: placing.appearsAt,
      }
      this.#byId.set(id, row)
      for (const key of new Set(row.keys)) addedTo(key).push(row)
    }
    for (const [key, fresh] of added) {
      const kept = this.byKey.get(key)?.filter((row) => !gone.has(row)) ?? []
      if (kept.length + fresh.length === 0) this.byKey.delete(key)
      else this.byKey.set(key, kept.concat(fresh).toSorted(byRank))
    }
  }
}

/** An index is built when it is first used, and from then on follows each change. */
export class MemoryOutline implements Outline {
  readonly #documents = new Map<string, UnknownRecord>()
  readonly #lists = new Map<Index, Lists>()
  readonly #model: Model

  constructor(model: Model) {
    this.#model = model
  }

  get = (id: string) => this.#documents.get(id)

  ids = () => this.#documents.keys()

  rows(index: Index, key: string): readonly Row[] {
    const lists =
      this.#lists.get(index) ??
      new Lists((document) => index(document, this.#model), this.#documents)
    this.#lists.set(index, lists)
    return lists.byKey.get(key) ?? []
  }

  apply(changes: Changes) {
    for (const [id, document] of changes) {
      if (document) this.#documents.set(id, document)
      else this.#documents.delete(id)
    }
    for (const lists of this.#lists.values()) lists.apply(changes)
  }
}
