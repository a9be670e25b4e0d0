import {canRead, seesPrivate, type Role} from '../accounts/roles.ts'
import {isRecord, type LakeDocument} from '../documents/document.ts'
import {isVersionId, publishedIdOf} from '../documents/ids.ts'
import {badRequest} from '../lake-error.ts'
import type {Catalog} from '../storage/catalog.ts'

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
  #all: LakeDocument[] | undefined

  constructor(catalog: Catalog, perspective: Perspective, role: Role) {
    this.catalog = catalog
    this.#perspective = perspective
    this.#role = role
  }

  /** Equal for views that show the same documents. */
  get key(): string {
    return JSON.stringify([this.#perspective, seesPrivate(this.#role)])
  }

  get(id: string): LakeDocument | undefined {
    if (!canRead(this.#role, id)) return undefined
    if (this.#perspective === 'raw') return this.catalog.get(id)
    if (isVersionId(id)) return undefined
    if (this.#perspective.length === 0) return this.catalog.get(id)
    if (!this.#overlaid.has(id)) this.#overlaid.set(id, this.#overlay(id, this.#perspective))
    return this.#overlaid.get(id)
  }

  #overlay(id: string, prefixes: readonly string[]): LakeDocument | undefined {
    const versions = this.catalog.versions.find(id)
    const prefix =
      versions.size > 0 ? prefixes.find((layer) => versions.has(layer + id)) : undefined
    const stored = this.catalog.get(prefix ? prefix + id : id)
    if (!stored || (isRecord(stored._system) && stored._system.delete === true)) return undefined
    return {...stored, _id: id, _originalId: stored._id}
  }

  storedIdOf({_id, _originalId}: LakeDocument): string {
    const isOverlay = this.#perspective !== 'raw' && this.#perspective.length > 0
    return isOverlay && typeof _originalId === 'string' ? _originalId : _id
  }

  /** The ids under which this view would show these stored documents, in order like `*`. */
  idsOf(storedIds: Iterable<string>): string[] {
    const ids = this.#perspective === 'raw' ? [...storedIds] : Array.from(storedIds, publishedIdOf)
    return ids.sort().filter((id, index) => id !== ids[index - 1])
  }

  select(storedIds: Iterable<string>): LakeDocument[] {
    return this.idsOf(storedIds)
      .map((id) => this.get(id))
      .filter((document) => document !== undefined)
  }

  all(): LakeDocument[] {
    return (this.#all ??= this.select(this.catalog.ids()))
  }
}
