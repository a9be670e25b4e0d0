import {canRead, readableBy, type Role} from '../accounts/roles.ts'
import {isRecord, type LakeDocument} from '../documents/document.ts'
import {isVersionId, publishedIdOf} from '../documents/ids.ts'
import {badRequest} from '../lake-error.ts'
import type {Catalog} from '../storage/catalog.ts'
import {Replaced} from '../storage/replaced.ts'

/** `raw`, or the id prefixes that are laid over the published documents, the first winning. */
export type Perspective = 'raw' | readonly string[]

export function parsePerspective(name: string): Perspective {
  if (name === 'raw') return name
  const layers = name.split(',').filter((layer) => layer !== 'published')
  if (layers.length > 50 || layers.some((layer) => layer === 'raw' || !/^[\w-]+$/.test(layer))) {
    throw badRequest('perspective must be "raw", "published", "drafts" or a list of releases.')
  }
  return layers.map((layer) =>
    ['drafts', 'previewDrafts'].includes(layer) ? 'drafts.' : `versions.${layer}.`,
  )
}

/**
 * The documents as one query sees them: through a perspective, without what the role may not read.
 * It resolves ids on demand, so there is nothing to rebuild after a write.
 */
export class View {
  readonly catalog: Catalog
  readonly #perspective: Perspective
  readonly #role: Role
  readonly #overlaid = new Map<string, LakeDocument | undefined>()
  readonly #replaced = new Replaced()
  #all: LakeDocument[] | undefined

  constructor(catalog: Catalog, perspective: Perspective, role: Role) {
    this.catalog = catalog
    this.#perspective = perspective
    this.#role = role
  }

  /** Equal for views that show the same documents. */
  get key(): string {
    return JSON.stringify([this.#perspective, readableBy(this.#role)])
  }

  /** The same perspective and role, with no memory of what has been read. */
  afresh(): View {
    return new View(this.catalog, this.#perspective, this.#role)
  }

  /** From now until `release`, the view goes on showing the documents as they are now. */
  hold(): void {
    this.catalog.readers.add(this.#replaced)
  }

  release(): void {
    this.catalog.readers.delete(this.#replaced)
  }

  get isHeld(): boolean {
    return this.catalog.readers.has(this.#replaced)
  }

  #stored(id: string): LakeDocument | undefined {
    const {documents} = this.#replaced
    return documents.has(id) ? documents.get(id) : this.catalog.get(id)
  }

  /** False only if the document is sure to hold no reference to the target. */
  mayRefer(storedId: string, target: string): boolean {
    return (
      this.catalog.references.find(target).has(storedId) || this.#replaced.documents.has(storedId)
    )
  }

  get(id: string): LakeDocument | undefined {
    if (!canRead(this.#role, id)) return undefined
    if (this.#perspective === 'raw') return this.#stored(id)
    if (isVersionId(id)) return undefined
    if (this.#perspective.length === 0) return this.#stored(id)
    if (!this.#overlaid.has(id)) this.#overlaid.set(id, this.#overlay(id, this.#perspective))
    return this.#overlaid.get(id)
  }

  #overlay(id: string, prefixes: readonly string[]): LakeDocument | undefined {
    const mayHaveVersions = this.catalog.versions.find(id).size > 0 || this.#replaced.ids.length > 0
    const prefix = mayHaveVersions ? prefixes.find((layer) => this.#stored(layer + id)) : undefined
    const stored = this.#stored(prefix ? prefix + id : id)
    if (!stored || (isRecord(stored._system) && stored._system.delete === true)) return undefined
    return {...stored, _id: id, _originalId: stored._id}
  }

  storedIdOf({_id, _originalId}: LakeDocument): string {
    const isOverlay = this.#perspective !== 'raw' && this.#perspective.length > 0
    return isOverlay && typeof _originalId === 'string' ? _originalId : _id
  }

  /** The id under which this view would show a stored document. */
  idOf(storedId: string): string {
    return this.#perspective === 'raw' ? storedId : publishedIdOf(storedId)
  }

  /** What an index found, in order like `*`, and whatever it may have lost since the view was held. */
  select(storedIds: Iterable<string>): LakeDocument[] {
    const ids = [...storedIds, ...this.#replaced.ids].map((id) => this.idOf(id)).sort()
    return ids
      .filter((id, index) => id !== ids[index - 1])
      .map((id) => this.get(id))
      .filter((document) => document !== undefined)
  }

  all(): LakeDocument[] {
    return (this.#all ??= this.select(this.catalog.ids()))
  }
}
