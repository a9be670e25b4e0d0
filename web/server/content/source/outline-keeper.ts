import type {SanityClient} from '@sanity/client'
import {LRUCache} from 'lru-cache'
import type {Model} from '../../../../schemas/model/model.ts'
import {hasAddress} from '../../../../schemas/model/routing.ts'
import {BOOK_TYPE} from '../../../../schemas/publishing/address-history.ts'
import {isPublicId} from '../../../../schemas/rules/ids.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import {fetchWhole} from './fetch-documents.ts'
import {fetchChanged, fetchOutline, fetchRevisions, fetchWholes} from './fetch-outline.ts'
import {MemoryOutline, type Changes, type Outline} from './outline.ts'
import {NO_LONG_FIELDS, outlinedTypesOf} from './queries.ts'

/** So few changes are read whole, which spares their pages a query of their own. */
export const FEW = 10
const WHOLE_DOCUMENTS_BYTES = 8_000_000

const mayBeOutlined = (id: string) =>
  isPublicId(id) ? !/^file-[0-9a-f]{40}-/.test(id) : id.startsWith(`${BOOK_TYPE}.`)

/** Keeps the outline of the published site in step with the store, by reading again what changes. */
export class OutlineKeeper {
  readonly #client: SanityClient
  readonly #model: Model
  readonly #types: string[]
  readonly #outline: MemoryOutline
  readonly #wholes = new LRUCache<string, UnknownRecord>({
    maxSize: WHOLE_DOCUMENTS_BYTES,
    sizeCalculation: (document) => JSON.stringify(document).length,
  })
  readonly #notes = new Set<Set<string>>()
  #unread = new Set<string>()
  #mayHaveGap = true
  #isBehind = true
  #version = 0
  #gaps = 0
  /** Readings take turns. The latest is kept until it ends, and takes more ids until it starts. */
  #latest: {reading: Promise<void>; hasStarted: boolean} | undefined

  constructor(client: SanityClient, model: Model) {
    this.#client = client
    this.#model = model
    this.#types = outlinedTypesOf(model)
    this.#outline = new MemoryOutline(model)
  }

  /** As it is at this moment, which may be behind the store. */
  get outline(): Outline {
    return this.#outline
  }

  /** True until the first reading, and from a failed one until the next that works. */
  get isBehind() {
    return this.#isBehind
  }

  /** Rises with each change to the outline. */
  get version() {
    return this.#version
  }

  /** How often the store turned out to hold writes of which no notice came. */
  get gaps() {
    return this.#gaps
  }

  /** With every change of which notice has come. It throws if the store cannot say. */
  async current(): Promise<Outline> {
    await (this.#latest?.reading ?? (this.#isBehind && this.#readSoon()))
    return this.#outline
  }

  /** Resolves once the outline has the changes, or knows that it is behind. */
  async documentsChanged(ids: readonly string[]) {
    const outlined = ids.filter(mayBeOutlined)
    for (const id of outlined) this.#unread.add(id)
    // The next visitor's request tries again, and reports the failure.
    if (outlined.length > 0) await this.#readSoon().catch(() => undefined)
  }

  /** From now on, the id of each document that changes in the outline is added to the set. */
  noteChangesIn(ids: Set<string>) {
    this.#notes.add(ids)
  }

  async anythingChanged() {
    this.#mayHaveGap = true
    await this.#readSoon().catch(() => undefined)
  }

  /** A document with its long fields. Those last used are kept, so a new menu costs no queries. */
  async whole(id: string) {
    const revision = this.#outline.get(id)?._rev
    const kept = this.#wholes.get(id)
    if (kept && kept._rev === revision) return kept
    const stored = await fetchWhole(this.#client, id)
    if (stored) this.#wholes.set(id, stored)
    if (stored?._rev !== revision) void this.documentsChanged([id])
    return stored
  }

  /** Those of the documents that exist, with their long fields. Many would push out those kept. */
  async wholes(ids: string[]) {
    const stored =
      ids.length <= FEW
        ? (await Promise.all(ids.map((id) => this.whole(id)))).filter((each) => each !== undefined)
        : await fetchWholes(this.#client, this.#types, ids)
    const revisions = new Map(stored.map(({_id, _rev}) => [_id, _rev]))
    await this.documentsChanged(
      ids.filter((id) => revisions.get(id) !== this.#outline.get(id)?._rev),
    )
    return stored
  }

  #readSoon() {
    if (this.#latest?.hasStarted === false) return this.#latest.reading
    const start = () => {
      turn.hasStarted = true
      return this.#read().finally(() => {
        if (this.#latest === turn) this.#latest = undefined
      })
    }
    const before = this.#latest?.reading ?? Promise.resolve()
    const turn = {reading: before.then(start, start), hasStarted: false}
    this.#latest = turn
    return turn.reading
  }

  async #read() {
    const [told, mayHaveGap] = [this.#unread, this.#mayHaveGap]
    this.#unread = new Set()
    this.#mayHaveGap = false
    try {
      const found = mayHaveGap ? await this.#differences() : []
      const changes = new Map([...found, ...(await this.#fetch([...told]))])
      // All at once, so that no page is made from half of a transaction.
      this.#outline.apply(changes)
      for (const [id, document] of changes)
        if (this.#wholes.peek(id)?._rev !== document?._rev) this.#wholes.delete(id)
      for (const ids of this.#notes) for (const id of changes.keys()) ids.add(id)
      if (changes.size > 0) this.#version += 1
      if (changes.keys().some((id) => !told.has(id) && !this.#unread.has(id))) this.#gaps += 1
      this.#isBehind = false
    } catch (error) {
      this.#unread = this.#unread.union(told)
      this.#mayHaveGap ||= mayHaveGap
      this.#isBehind = true
      throw error
    }
  }

  async #differences(): Promise<Changes> {
    const differing = new Set(this.#outline.ids())
    if (differing.size === 0)
      return new Map(
        (await fetchOutline(this.#client, this.#types)).map((each) => [String(each._id), each]),
      )
    for (const {_id, _rev} of await fetchRevisions(this.#client, this.#types)) {
      const id = String(_id)
      if (this.#outline.get(id)?._rev === _rev) differing.delete(id)
      else differing.add(id)
    }
    return this.#fetch([...differing])
  }

  async #fetch(ids: string[]): Promise<Changes> {
    const changes = new Map<string, UnknownRecord | undefined>(ids.map((id) => [id, undefined]))
    const whole = ids.length <= FEW
    for (const stored of await fetchChanged(this.#client, this.#types, ids, {whole})) {
      const id = String(stored._id)
      if (whole && hasAddress(String(stored._type), this.#model)) this.#wholes.set(id, stored)
      changes.set(id, whole ? {...stored, ...NO_LONG_FIELDS} : stored)
    }
    return changes
  }
}
