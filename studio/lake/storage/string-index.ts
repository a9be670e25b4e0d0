import {isList, isRecord, type LakeDocument} from '../documents/document.ts'

const NO_IDS: ReadonlySet<string> = new Set()

/** Finds the ids of the documents that hold a string. */
export class StringIndex {
  readonly #ids = new Map<string, Set<string>>()
  readonly #keysOf: (document: LakeDocument) => readonly string[]

  constructor(keysOf: (document: LakeDocument) => readonly string[]) {
    this.#keysOf = keysOf
  }

  find(key: string): ReadonlySet<string> {
    return this.#ids.get(key) ?? NO_IDS
  }

  update(id: string, before: LakeDocument | undefined, after: LakeDocument | undefined): void {
    const keys = after ? this.#keysOf(after) : []
    for (const key of keys) this.#ids.set(key, (this.#ids.get(key) ?? new Set<string>()).add(id))
    if (!before) return
    const kept = new Set(keys)
    for (const key of this.#keysOf(before)) {
      const ids = this.#ids.get(key)
      if (!kept.has(key) && ids?.delete(id) && ids.size === 0) this.#ids.delete(key)
    }
  }
}

/** Indexes a dotted path such as `slug.current` by its string, or by each string of its array. */
export function fieldIndex(path: string): StringIndex {
  const names = path.split('.')
  return new StringIndex((document) => {
    let value: unknown = document
    for (const name of names) value = isRecord(value) ? value[name] : undefined
    return (isList(value) ? value : [value]).filter((item) => typeof item === 'string')
  })
}
