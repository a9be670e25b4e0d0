import {LRUCache} from 'lru-cache'
import {z} from 'zod'
import {parseDocument, type LakeDocument} from '../documents/document.ts'
import {publishedIdOf} from '../documents/ids.ts'
import {referencedIds} from '../documents/references.ts'
import {fileIdsIn} from '../private-files/held-files.ts'
import type {Database} from './database.ts'
import {packed} from './packed.ts'
import type {Replaced} from './replaced.ts'
import {fieldIndex, StringIndex} from './string-index.ts'

const MOST_FIELD_INDEXES = 32
const MOST_TABLES = 48
const TABLE_BYTES = 128_000_000

/** Something worked out from the documents and kept, which must hear of each change to them. */
export interface Derived {
  readonly bytes: number
  readonly staleCount: number
  markStale(storedId: string): void
}

/** Every committed document in memory, with indexes that each commit updates in place. */
export class Catalog {
  readonly #documents = new Map<string, LakeDocument>()
  readonly #fields = new LRUCache<string, StringIndex>({max: MOST_FIELD_INDEXES})
  readonly tables = new LRUCache<string, Derived>({max: MOST_TABLES, maxSize: TABLE_BYTES})
  /** One for each query that is under way. */
  readonly readers = new Set<Replaced>()
  readonly types = fieldIndex('_type')
  readonly references = new StringIndex(referencedIds)
  readonly privateFiles = new StringIndex(fileIdsIn)
  /** Drafts and release versions, by their published id. */
  readonly versions = new StringIndex(({_id}) => {
    const publishedId = publishedIdOf(_id)
    return publishedId === _id ? [] : [publishedId]
  })

  /** See `LakeSettings`. */
  savesMemory = false

  get size(): number {
    return this.#documents.size
  }

  get(id: string): LakeDocument | undefined {
    return this.#documents.get(id)
  }

  ids(): Iterable<string> {
    return this.#documents.keys()
  }

  put(id: string, document: LakeDocument | undefined): void {
    const before = this.#documents.get(id)
    for (const replaced of this.readers) replaced.note(id, before)
    if (document) this.#documents.set(id, this.savesMemory ? packed(document) : document)
    else this.#documents.delete(id)
    const {types, references, privateFiles, versions} = this
    for (const index of [types, references, privateFiles, versions, ...this.#fields.values()]) {
      index.update(id, before, document)
    }
    for (const [key, table] of Array.from(this.tables)) {
      table.markStale(id)
      // One that nobody asks for would otherwise collect ids for ever.
      if (table.staleCount > this.size) this.tables.delete(key)
    }
  }

  keepTable(key: string, table: Derived): void {
    // The cache takes a new size only with a new value.
    this.tables.delete(key)
    this.tables.set(key, table, {size: table.bytes})
  }

  /** Looks without counting as a use, so it is safe where a deadline may cut in. */
  field(path: string): StringIndex | undefined {
    return path === '_type' ? this.types : this.#fields.peek(path)
  }

  /** The store knows no schema, so a field is indexed from the first time a query filters on it. */
  indexFields(paths: ReadonlySet<string>): void {
    for (const path of [...paths].slice(0, MOST_FIELD_INDEXES / 2)) {
      if (path === '_type' || this.#fields.get(path)) continue
      const index = fieldIndex(path)
      for (const [id, document] of this.#documents) index.update(id, undefined, document)
      this.#fields.set(path, index)
    }
  }
}

export function loadCatalog(db: Database, savesMemory = false): Catalog {
  const catalog = new Catalog()
  catalog.savesMemory = savesMemory
  for (const {body} of db.iterate(
    z.object({body: z.string()}),
    'SELECT body FROM documents ORDER BY id',
  )) {
    const document = parseDocument(body)
    catalog.put(document._id, document)
  }
  return catalog
}
